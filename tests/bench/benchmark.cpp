// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "base/language.h"
#include "gui/driver.h"
#include "support/job_data.h"
#include "support/random_headers.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QProcess>
#include <QStandardPaths>
#include <QTableView>
#include <QTemporaryDir>
#include <QTextBlock>

using namespace bw;
using namespace bw::test;

/// Times the window and the command line on synthetic input, which is new at each run.
/// Only figures of one run can be compared.
class Benchmark : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random = QRandomGenerator::securelySeeded();

    /// Sorted, and with the events that each action leaves, painting included.
    template <typename Action>
    static QList<double> millisecondsFor(int repeats, const Action& action)
    {
        QList<double> times;
        for (int i = 0; i < repeats; ++i) {
            QElapsedTimer timer;
            timer.start();
            action(i);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            times << static_cast<double>(timer.nsecsElapsed()) / 1e6;
        }
        std::sort(times.begin(), times.end());
        return times;
    }

    static double median(const QList<double>& times) { return times[times.size() / 2]; }

    QByteArray generatedScript(int lines)
    {
        QByteArray script = randomHeader(m_random, m_random.bounded(3) == 0)
                                .replace("#!/bin/bash\n", "#!/bin/bash\n#SBATCH --job-name=run\n");
        while (script.count('\n') < lines) {
            const char* part = pick(
                m_random, {"module load gcc/12.3 tool/NN\n", "# step NN: prepare the input\n", "\n",
                           "export OUT_NN=\"$SLURM_SUBMIT_DIR/out-NN\"\n",
                           "srun ./solver --input caseNN.dat --threads \"$SLURM_CPUS_PER_TASK\"\n",
                           "cp -r dataNN \"$SLURM_TMPDIR\"/\n",
                           "for f in partNN/*.txt; do\n    python run.py \"$f\" > \"${f%.txt}.out\" &\ndone\nwait\n",
                           "if [ -f stateNN.chk ]; then\n    echo \"resuming at $(date)\"\nfi\n",
                           "cat > inputNN.cfg <<END\nsteps = NN\nEND\n",
                           "bwa mem -t 4 ref.fa readsNN.fq | samtools sort -@ 2 -o NN.bam\n",
                           "tar czf resultsNN.tgz $OUT \\\n    --exclude '*.tmp'\n"});
            script += QByteArray(part).replace("NN", QByteArray::number(m_random.bounded(1000)));
        }
        return script;
    }

    static QList<double> keystrokesIn(QPlainTextEdit* editor)
    {
        QTextCursor cursor(editor->document()->findBlockByNumber(1));
        cursor.movePosition(QTextCursor::EndOfBlock);
        editor->setTextCursor(cursor);
        QTest::qWait(1500);
        return millisecondsFor(100,
                               [&](int i) { QTest::keyClick(editor, i % 2 == 0 ? Qt::Key_1 : Qt::Key_Backspace); });
    }

    static double timed(int repeats, const QString& program, const QStringList& arguments, const QByteArray& input = {})
    {
        return median(millisecondsFor(repeats, [&](int) {
            if (const int code = execute(program, arguments, input).exitCode; code != 0 && code != 1) {
                qFatal("%s failed.", qPrintable(program));
            }
        }));
    }

    QString generatedExport(const QTemporaryDir& folder, int jobs)
    {
        QProcess generator;
        generator.setStandardOutputFile(folder.filePath(QString::number(jobs)));
        generator.start(SOURCE_DIR "/tests/bench/make-sacct",
                        {QString::number(jobs), QString::number(m_random.generate())});
        return generator.waitForFinished(-1) ? folder.filePath(QString::number(jobs)) : QString();
    }

    struct Cost {
        double milliseconds;
        double mebibytes;
    };
    /// With the output thrown away.
    static Cost costOf(int repeats, const QStringList& command)
    {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        const double time = median(millisecondsFor(repeats, [&](int) {
            process.start("time", QStringList{"-f", "%M"} + command);
            if (!process.waitForFinished(-1) || process.exitCode() != 0) {
                qFatal("%s failed, or GNU time is not installed.", qPrintable(command.first()));
            }
        }));
        return {time, process.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024};
    }

    static double timeToOpen(Driver& user, const QString& path, const QString& widget)
    {
        return median(millisecondsFor(1, [&](int) {
            user.window.openFiles({path});
            while (user.find(widget) == nullptr) {
                QTest::qWait(2);
            }
        }));
    }

private slots:
    void largeExport()
    {
        const QTemporaryDir folder;
        const QString path = generatedExport(folder, 100'000);
        const Cost table = costOf(7, {CLI_PATH, "review", path});
        const Cost json = costOf(5, {CLI_PATH, "review", "--json", path});
        qInfo("review, 100,000 jobs: %.0f ms and %.0f MiB; with --json, %.0f ms and %.0f MiB", table.milliseconds,
              table.mebibytes, json.milliseconds, json.mebibytes);
        if (!QStandardPaths::findExecutable("reportseff").isEmpty()) {
            costOf(1, {SOURCE_DIR "/tests/bench/reportseff-on",
                       path}); // Prepares its input.
                               // In turns, since a shared machine's speed drifts within a minute.
            for (int round = 0; round < 5; ++round) {
                const Cost peer = costOf(1, {SOURCE_DIR "/tests/bench/reportseff-on", path});
                qInfo("reportseff: %.0f ms and %.0f MiB; we are %.1f times faster (%.1f with --json), in %.2f of its "
                      "memory",
                      peer.milliseconds, peer.mebibytes,
                      peer.milliseconds / costOf(7, {CLI_PATH, "review", path}).milliseconds,
                      peer.milliseconds / costOf(3, {CLI_PATH, "review", "--json", path}).milliseconds,
                      std::max(table.mebibytes, json.mebibytes) / peer.mebibytes);
            }
        }
        const Cost million = costOf(3, {CLI_PATH, "review", generatedExport(folder, 1'000'000)});
        qInfo("1,000,000 jobs: %.1f times as long, in %.0f MiB", million.milliseconds / table.milliseconds,
              million.mebibytes);

        Driver user(site("narval"));
        const double opening = timeToOpen(user, path, "jobTable");
        auto* view = user.find<QTableView>("jobTable");
        const QList<double> sorts =
            millisecondsFor(view->model()->columnCount(), [&](int i) { view->sortByColumn(i, Qt::AscendingOrder); });
        const QList<double> filters =
            millisecondsFor(8, [&](int i) { user.type("filter", QString("ru1cxl0 ").mid(i, 1)); });
        qInfo("in the window: open %.0f ms; slowest sort %.0f ms; slowest filter %.0f ms", opening, sorts.last(),
              filters.last());
    }

    void longSeries()
    {
        const QTemporaryDir folder;
        QVERIFY(saveFile(folder.filePath("cpu.json"),
                         coreGraph(64, [&](int, int) { return m_random.bounded(1.0); }, 20'160, 30)));
        Driver user(site("narval"));
        const double opening = timeToOpen(user, folder.filePath("cpu.json"), "panel0");
        const QList<double> zooms = millisecondsFor(20, [&](int i) { user.click(i % 10 < 5 ? "zoomIn" : "zoomOut"); });
        qInfo("64 cores, 7 days, 1.3 million points: open %.0f ms; zoom %.0f ms (slowest %.0f); command line %.0f ms",
              opening, median(zooms), zooms.last(), timed(3, CLI_PATH, {"review", folder.filePath("cpu.json")}));
    }

    void keystrokes()
    {
        for (const int lines : {200, 5000}) {
            const QByteArray script = generatedScript(lines);

            const Driver user(site("narval"));
            const double opening = median(millisecondsFor(1, [&](int) { user.paste(script); }));
            const QList<double> ours = keystrokesIn(user.find<QPlainTextEdit>("editor"));
            qInfo("%d lines: open %.0f ms; keystroke %.1f ms (95th percentile %.1f), %.0f %% of a 16 ms frame", lines,
                  opening, median(ours), ours[94], median(ours) / 16 * 100);
        }
    }

    void window()
    {
        const double launch = median(millisecondsFor(5, [](int) { const Driver user(site("narval")); }));
        const Driver user(site("narval"));
        user.click("step3");
        const double answer =
            median(millisecondsFor(20, [&](int i) { user.type("memoryAmount", QString::number(i % 9 + 1)); }));
        user.click("step5");
        const double language = median(millisecondsFor(9, [](int i) { setLanguage(languages()[(i + 1) % 3].code); }));
        const double review =
            median(millisecondsFor(9, [&](int i) { user.paste(Run{.cpus = 2 + i, .allocatedGib = 64}.report()); }));
        qInfo("build and show %.0f ms; wizard answer %.1f ms; language %.0f ms; pasted seff to charts %.0f ms", launch,
              answer, language, review);
    }

    void commandLine()
    {
        const QTemporaryDir folder;
        QStringList files;
        QByteArray reports;
        for (int i = 0; i < 400; ++i) {
            QVERIFY(saveFile(files.emplace_back(folder.filePath(QString("job%1.sh").arg(i))), generatedScript(40)));
        }
        for (int i = 0; i < 10'000; ++i) {
            reports += Run{.cpus = m_random.bounded(1, 64),
                           .usedGib = m_random.bounded(60.0),
                           .allocatedGib = 64,
                           .id = QString::number(i)}
                           .report();
        }
        const double shellCheck = timed(3, "shellcheck", files);
        const double ours = timed(7, CLI_PATH, QStringList{"check"} + files);
        const double named = timed(7, CLI_PATH, QStringList{"check", "--json", "--profile", "narval"} + files);
        qInfo("check, 400 scripts: %.0f ms, %.0f times faster than ShellCheck (%.0f ms); with --json --profile, %.0f "
              "times",
              ours, shellCheck / ours, shellCheck, shellCheck / named);
        qInfo("check, 1 script: %.0f ms; review, 1 report: %.0f ms; 10,000 reports: %.0f ms",
              timed(9, CLI_PATH, {"check", files.first()}), timed(9, CLI_PATH, {"review", "-"}, Run().report()),
              timed(3, CLI_PATH, {"review", "-"}, reports));
    }
};

BW_SUITE(Benchmark)
#include "benchmark.moc"
