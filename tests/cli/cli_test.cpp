// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "support/job_data.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

class CliTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    Outcome cli(const QString& arguments, const QByteArray& input = {}) const
    {
        return execute(CLI_PATH, arguments.split(u' ', Qt::SkipEmptyParts), input, m_folder.path());
    }
    static QJsonValue firstObject(const Outcome& outcome)
    {
        return QJsonDocument::fromJson(outcome.output.split('\n').first()).object();
    }

private slots:
    void init()
    {
        QVERIFY(
            saveFile(m_folder.filePath("job.sh"), scriptWith("--time=02:30:00 --cpus-per-task=8 --mem-per-cpu=32G")));
        QVERIFY(saveFile(m_folder.filePath("seff.txt"), Run{.cpus = 8, .usedGib = 4, .allocatedGib = 256}.report()));
    }

    void profiles()
    {
        QCOMPARE(cli("profiles --json").output.count('\n'), QDir(SOURCE_DIR "/profiles").entryList({"*.yaml"}).size());
        QVERIFY(cli("profiles").output.contains("Jean Zay"));
    }

    void manyJobsUnclearColumnsAndBudgets()
    {
        const Outcome table = cli("review --profile narval -", smallExport());
        QVERIFY(table.output.count('\n') == 4 && table.output.contains("serial-on-many-cores,spare-memory\n")
                && table.errors.contains("50 charged"));
        const QJsonValue job =
            firstObject(cli("review --json --profile narval -", smallExport().replace("align", "a\"\\\x01é")));
        QVERIFY(job["name"] == "a\"\\\x01é" && job["charged"] == 16 && job["unused"] == 14
                && job["time_limit_s"] == 10'800 && job["cluster"].isNull());

        const Outcome unclear = cli("review -", "time,mem\n0,1\n60,2\n");
        QVERIFY(unclear.exitCode == 2 && unclear.errors.contains("--column mem=MEANING"));
        QVERIFY(firstObject(cli("review --json --column mem=memory_gib -", "time,mem\n0,1\n60,2\n"))["memory_used_mib"]
                == 2048);
        QCOMPARE(cli("review --column mem=lots seff.txt").exitCode, 2);

        QVERIFY(saveFile(m_folder.filePath("cpu.sh"), scriptWith("-t10:00:00 -n30 --hint=nomultithread")));
        const QJsonValue budget = firstObject(cli("review --json --script cpu.sh -", budgetReport()));
        QVERIFY(budget["used_pct"] == 25 && budget["script_hours"] == 300 && budget["script_share_of_left_pct"] == 0.2);
    }

    void anExportSizesAScriptOnItsOwnJobsOnly()
    {
        QVERIFY(saveFile(m_folder.filePath("own.sh"), scriptWith("-Jfold -t180 -c4 --mem=128G")));
        QCOMPARE(cli("fix --usage - own.sh", smallExport().replace("=1+1", "fold")).output,
                 scriptWith("-Jfold -t180 -c4 --mem=58G"));
    }

    void theUsageRecorderAddsNoFinding()
    {
        for (const QString type : {"serial", "multithreaded", "mpi", "gpu", "array"}) {
            const auto findings = [&](const QString& option) {
                QStringList ids;
                for (const auto& finding : firstObject(cli(
                         "check --json -", cli("compose --profile narval --type " + type + option).output))["findings"]
                                               .toArray()) {
                    ids << finding.toObject()["id"].toString();
                }
                return ids;
            };
            QCOMPARE(findings(" --log-usage"), findings({}));
        }
        QVERIFY(cli("compose --profile narval --type gpu --log-usage").output.contains("--query-gpu="));
    }

    void composedScriptsPassCheck()
    {
        const Outcome composed =
            cli("compose --profile jean-zay --type gpu --account abc --time 30:00:00 --gpus 2 --command ./train");
        QVERIFY(composed.exitCode == 0 && composed.output.contains("--account=abc@v100")
                && composed.output.endsWith("./train\n"));
        const Outcome checked = cli("check --json -", composed.output);
        QCOMPARE(checked.exitCode, 0);
        QCOMPARE(firstObject(checked)["profile"], "jean-zay");
        QCOMPARE(firstObject(checked)["charge"]["gpu_hours"], 60);
    }

    void checkAsJson()
    {
        const QJsonValue result =
            firstObject(cli("check --json --profile narval -",
                            scriptWith("-t180 -c2 --mem-per-cpu=5G", "./program \"$SLURM_CPUS_PER_TASK\"\n")));
        QCOMPARE(result["sbatch_accepts"], true);
        QCOMPARE(
            QJsonDocument(result["request"].toObject()).toJson(QJsonDocument::Compact),
            R"({"array_tasks":null,"cores":2,"cpus_per_task":2,"gpus":0,"memory_mib":10240,"tasks":1,"time_minutes":180})");
        QCOMPARE(result["allocation"]["memory_mib"], 10240);
        QCOMPARE(result["charge"]["amount"], 7.5);
        QCOMPARE(result["charge"]["unit"], "core-equivalent-hours");
        QCOMPARE(result["findings"][0]["id"], "memory-sets-charge");
        QCOMPARE(result["findings"][0]["line"], 4);
        QVERIFY(firstObject(cli("check --json job.sh"))["charge"]["core_equivalents"].isNull());
    }

    void explainInEachLanguage()
    {
        const QByteArrayList lines = cli("explain --json --profile narval job.sh").output.split('\n');
        QVERIFY(QJsonDocument::fromJson(lines[3])["explanation"].toString().contains("256 GB in all"));
        QVERIFY(cli("--lang fr explain --profile narval job.sh").output.contains("cœurs"));
        QVERIFY(cli("explain --lang=ko --profile narval job.sh").output.contains("코어"));
    }

    void review()
    {
        const QJsonValue job = firstObject(cli("review --json seff.txt"));
        QCOMPARE(job["profile"], "narval");
        QCOMPARE(job["cpu_efficiency_pct"], 12.5);
        QCOMPARE(job["memory_used_mib"], 4096);
        QVERIFY(job["gpus"].isNull());
        QVERIFY(cli("review seff.txt").output.contains("#SBATCH --mem=5G"));
        const QByteArray table = cli("review seff.txt -", Run{.state = "TIMEOUT", .id = "2"}.report()).output;
        QVERIFY(table.count('\n') == 3 && table.contains("serial-on-many-cores,spare-memory")
                && table.contains("timeout"));
    }

    void fixKeepsEveryOtherByte()
    {
        QCOMPARE(cli("fix -", "#!/bin/bash\r\n# caf\xE9\r\n#SBATCH --mem-per-cpus=1G  # why\r\n./a").output,
                 "#!/bin/bash\n# caf\xE9\n#SBATCH --mem-per-cpu=1G  # why\n./a");
    }

    void fixFromUsage()
    {
        const QByteArray mended = scriptWith("--time=02:30:00 --cpus-per-task=1 --mem-per-cpu=5G");
        QCOMPARE(cli("fix --usage seff.txt job.sh").output, mended);
        QVERIFY(cli("fix --usage seff.txt --diff job.sh")
                    .output.contains(
                        "@@ -1,5 +1,5 @@\n #!/bin/bash\n #SBATCH --time=02:30:00\n-#SBATCH --cpus-per-task=8\n"));
        const QString path = m_folder.filePath("job.sh");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(cli("fix --usage seff.txt --write job.sh").exitCode, 0);
        QVERIFY(contentsOf(path) == mended && QFileInfo(path).isExecutable());
    }

    void exitCodes_data()
    {
        QTest::addColumn<int>("code");
        QTest::newRow("check --profile narval job.sh") << 0;
        QTest::newRow("check --help") << 0;
        QTest::newRow("check --profile neuron job.sh") << 1;
        for (const char* bad :
             {"", "frobnicate", "check", "check missing.sh", "check job.sh missing.sh", "check .",
              "check --profile nowhere job.sh", "check --lang de job.sh", "check --bogus job.sh", "review job.sh",
              "compose --type quantum", "compose", "compose --profile narval --type serial --time 9-0",
              "compose --type serial --mem lots", "fix --write -", "fix --usage - -", "explain job.sh job.sh"}) {
            QTest::newRow(bad) << 2;
        }
    }

    void exitCodes()
    {
        QFETCH(int, code);
        const Outcome outcome = cli(QTest::currentDataTag());
        QCOMPARE(outcome.exitCode, code);
        QCOMPARE(outcome.errors.isEmpty(), code != 2);
    }

    void itLinksNoGuiLibrary()
    {
        const QByteArray libraries = execute("ldd", {CLI_PATH}).output;
        QVERIFY(libraries.contains("Qt6Core") && !libraries.contains("Qt6Gui") && !libraries.contains("Qt6Network"));
    }
};

BW_SUITE(CliTest)
#include "cli_test.moc"
