// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "fuzz/targets.h"
#include "support/fixtures.h"
#include "support/job_data.h"
#include "support/runner.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

/// What a disk, a shell or a careless export can do to the command line.
class HardInputTest : public QObject
{
    Q_OBJECT

    /// The shell finds the program as $B.
    static Outcome inShell(const QTemporaryDir& folder, const QString& commands)
    {
        return execute("bash", {"-c", "B=" CLI_PATH "; " + commands}, {}, folder.path());
    }

    static bool canCapMemory() { return IS_SANITIZED == 0; }

private slots:
    void everySeedAndFormerFindIsHarmless()
    {
        int tried = 0;
        for (QDirIterator files(SOURCE_DIR "/tests/fuzz/seeds", QDir::Files, QDirIterator::Subdirectories);
             files.hasNext(); ++tried) {
            const QFileInfo file = files.nextFileInfo();
            const QByteArray bytes = contentsOf(file.filePath());
            for (const QByteArray& input : {bytes, bytes.left(bytes.size() / 2), QByteArray()}) {
                QCOMPARE(file.fileName() + faultWith(file.dir().dirName(), input), file.fileName());
            }
        }
        QVERIFY(tried > 30);
    }

    void pastALimitItRefusesWithinAGigabyte_data()
    {
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QByteArray>("message");
        const auto add = [](const char* name, const QString& commands, const QByteArray& message) {
            QTest::newRow(name) << commands << message;
        };
        add("a long script", "yes 'echo a' | head -c 60M > f; $B check f", "over 4 MB");
        add("an endless script", "yes | $B explain -", "larger than");
        add("components", "yes $'#SBATCH -c1\\n#SBATCH hetjob' | head -n 2000 | $B check -", "more than 1,000");
        add("a large export", "echo 'JobID|State' > f; truncate -s 5G f; $B review f", "larger than 4 GB");
        add("a long line", "yes | tr -d '\\n' | $B review -", "a line of over 16 MB");
        add("large JSON",
            "{ echo '$ sacct --json'; echo '{'; yes '\"a\": 1,' | head -c 1M; } > f; truncate -s 600M f; $B review f",
            "JSON is larger than 512 MB");
        add("deep JSON",
            "{ printf '{\"jobs\":'; yes '[' | head -n 99999; yes ']' | head -n 99999; echo '}'; } | $B review -",
            "nested too deeply");
        add("deep YAML",
            "{ printf 'format: 1\\nid: x\\nname: '; yes '[' | head -n 99999; } > f.yaml; $B profiles --profile f.yaml",
            "not valid YAML");
        add("aliases",
            "l=$(yes a | head -n 1900 | paste -sd,); printf 'format: 1\\nid: x\\nclues: [&a [%s], %s]' $l ${l//a/*a} > "
            "f.yaml; $B profiles --profile f.yaml",
            "too many values");
        add("a large lesson", "yes 'lesson: a' | head -c 2M > f.yaml; $B lessons f.yaml", "larger than 1 MB");
        add("a packed bomb", "echo JS1:$(head -c 40M /dev/zero | gzip | base64 -w0) | $B review -", "jobstats");
        add("zeros", "$B review /dev/zero", "/dev/zero");
        add("a program", "$B review $B", "batchwright-cli");
        add("a program as a script", "$B explain /bin/true || $B compare /bin/true", "NUL byte");
        add("a pipe with no writer", "mkfifo f; $B review f || $B check f || $B profiles --profile ./f || $B lessons f",
            "not an ordinary file");
        add("a full disk", "$B profiles > /dev/full", "could not be written");
    }

    void pastALimitItRefusesWithinAGigabyte()
    {
        QFETCH(const QString, commands);
        QFETCH(const QByteArray, message);
        const Outcome outcome = inShell(QTemporaryDir(), (canCapMemory() ? "ulimit -v 1048576; " : "") + commands);
        QVERIFY2(outcome.exitCode == 2 && outcome.errors.contains(message), outcome.errors.left(400));
    }

    void aLackOfMemoryIsToldAsSuch()
    {
        if (!canCapMemory()) {
            QSKIP("ASan needs more address space than any cap.");
        }
        const Outcome outcome = inShell(QTemporaryDir(), "yes a | head -c 4000000 > f; ulimit -v 300000; $B check f");
        QVERIFY2(outcome.exitCode == 2 && outcome.errors.contains("not enough memory"), outcome.errors);
    }

    void aPipeFromTheShellIsRead()
    {
        const QTemporaryDir folder;
        QVERIFY(saveFile(folder.filePath("jobs"), smallExport()));
        QCOMPARE(inShell(folder, "$B review --json <(cat jobs)").output.count('\n'), 3);
    }

    void hugeNumbersNeverGiveAPlausibleCharge()
    {
        for (const char* huge : {"2147483647", "4294967297", "9223372036854775807", "18446744073709551617", "1e400"}) {
            for (const char* option :
                 {"-c", "-n", "-N", "--mem=", "--mem-per-cpu=", "--time=", "--gpus=a100:", "--array=1-"}) {
                const Outcome outcome = execute(CLI_PATH, {"check", "--json", "--profile", "narval", "-"},
                                                scriptWith(QString("-t60 ") + option + huge));
                const QJsonValue charge = QJsonDocument::fromJson(outcome.output)["charge"];
                QVERIFY2(outcome.exitCode == 1 && (charge["amount"].toDouble(1e9) > 1e5 || charge["estimate"].toBool()),
                         QByteArray(option) + huge + outcome.output);
            }
            const QString figures = figuresIn(
                smallExport().replace("|8|", QByteArray("|") + huge + '|').replace("cpu=8", QByteArray("cpu=") + huge));
            QVERIFY2(!figures.contains(QRegularExpression(R"(\b11 COMPLETED \d{1,6} )")), qPrintable(figures));
        }
    }

    void aTruncatedExportNeverShowsLessThanWasUsed()
    {
        const QByteArray whole = smallExport();
        for (qsizetype size = whole.indexOf("\n12|"); size < whole.indexOf("\n13|"); ++size) {
            const Job job = jobsIn({whole.left(size)}).value(1);
            QVERIFY2(!job.memoryUsed || inMebibytes(*job.memoryUsed) == 48 * 1024, whole.left(size).right(70));
            QVERIFY2(!job.memoryAllocated || job.memoryAllocated == gibibytes(64), whole.left(size).right(70));
        }
    }

    void aSaveThatFailsOrIsKilledLeavesAWholeFile_data()
    {
        QTest::addColumn<int>("lines");
        QTest::newRow("within Qt's buffer") << 200;
        QTest::newRow("beyond it") << 20'000;
    }

    void aSaveThatFailsOrIsKilledLeavesAWholeFile()
    {
        QFETCH(const int, lines);
        const QTemporaryDir folder;
        const QByteArray mended = scriptWith("--time=5", QByteArray("# a comment\n").repeated(lines));
        const QByteArray faulty = QByteArray(mended).replace("--time", "--tiem");
        QVERIFY(saveFile(folder.filePath("f"), faulty));
        // Past this size, a write fails as on a full disk, or by default kills the program in the middle of it.
        const Outcome full = inShell(folder, "trap '' XFSZ; ulimit -f 1; $B fix --write f");
        QVERIFY2(full.exitCode == 2 && full.errors.contains("Cannot save f: the disk")
                     && contentsOf(folder.filePath("f")) == faulty,
                 full.errors);
        QVERIFY(inShell(folder, "ulimit -c 0 -f 1; $B fix --write f; exit $?").exitCode > 128
                && contentsOf(folder.filePath("f")) == faulty);
        // Root may write anywhere, unless it gives that up.
        const Outcome readOnly =
            inShell(folder, "chmod a-w .; [ $EUID != 0 ] || B=\"setpriv --bounding-set=-dac_override $B\"; $B fix "
                            "--write f; s=$?; chmod u+w .; exit $s");
        QVERIFY2(readOnly.exitCode == 2 && readOnly.errors.contains("Cannot save f")
                     && contentsOf(folder.filePath("f")) == faulty,
                 readOnly.errors);
        QVERIFY(inShell(folder, "$B fix --write f").exitCode == 0 && contentsOf(folder.filePath("f")) == mended);
    }

    void aJobsNameIsNeverRun()
    {
        const QTemporaryDir folder;
        for (const QString name : {"$(touch ran)", "`touch ran`", "a;touch ran", "a\ntouch ran", "'\"; touch ran #"}) {
            for (const QString type : {"serial", "array", "interactive"}) {
                const Outcome composed =
                    execute(CLI_PATH, {"compose", "--type", type, "--job-name", name, "--command", "true"});
                QVERIFY(saveFile(folder.filePath("f"), composed.output));
                inShell(folder, "salloc() { :; }; srun() { :; }; . ./f");
                QVERIFY2((composed.exitCode == 0 || composed.errors.contains("name"))
                             && !QFile::exists(folder.filePath("ran")),
                         composed.output + composed.errors);
            }
        }
    }
};

BW_SUITE(HardInputTest)
#include "hard_input_test.moc"
