// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/review.h"
#include "support/fixtures.h"
#include "usage/reader.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringEncoder>

using namespace bw;
using namespace bw::test;

class SeffTest : public QObject
{
    Q_OBJECT

    static Job onlyJob(const QByteArray& bytes) { return readUsage(bytes, "x").value_or(Usage()).jobs.value(0); }
    static QByteArray ordinary()
    {
        return Run{.cpus = 8, .busy = 2, .usedGib = 1.5, .allocatedGib = 32, .seconds = 93784}.report();
    }

private slots:
    void ordinaryResavingsReadTheSame_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto add = [](const char* name, const QByteArray& bytes) { QTest::newRow(name) << bytes; };
        add("clean", ordinary());
        add("CRLF", ordinary().replace("\n", "\r\n"));
        add("CR", ordinary().replace("\n", "\r"));
        add("BOM", "\xEF\xBB\xBF" + ordinary());
        add("UTF-16",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(ordinary())));
        add("prompt and title", "My report\n\n[me@login ~]$ seff 1000\n" + ordinary() + "[me@login ~]$ ");
        add("empty rows", ordinary().replace("\n", "\n\n"));
        add("quoted e-mail", "> > " + ordinary().replace("\n", "\n> > "));
        add("comments", "#!/bin/bash\n## " + ordinary().replace("\n", "\n## "));
        add("decimal commas", ordinary().replace(".", ","));
        add("French units", ordinary().replace("GB", "Go"));
        add("capitals", ordinary().toUpper());
        add("lower case", ordinary().toLower());
        add("no-break spaces", ordinary().replace(" ", "\u00A0"));
        add("space before colons", ordinary().replace(": ", " : "));
        add("colours", ordinary().replace(": ", ": \x1B[1;32m").replace("\n", "\x1B[0m\n"));
        add("spreadsheet cells", '"' + ordinary().replace("\n", "\";;\n\""));
    }

    void ordinaryResavingsReadTheSame()
    {
        QFETCH(QByteArray, bytes);
        const Job job = onlyJob(bytes);
        QCOMPARE(job.id, "1000");
        QCOMPARE(job.state, "COMPLETED");
        QCOMPARE(job.cluster.toLower(), "narval");
        QCOMPARE(job.cpus, Cpus(8));
        QCOMPARE(job.elapsed, Duration(93784));
        QVERIFY(isNear(job.cpuEfficiency, 0.25));
        QCOMPARE(job.memoryUsed, Bytes(qint64{1536} * 1024 * 1024));
        QCOMPARE(job.memoryAllocated, gibibytes(32));
    }

    void unknownIsNotZero()
    {
        const Job running = onlyJob(Run{.cpus = 4, .busy = 0, .usedGib = 0, .state = "RUNNING"}.report());
        QVERIFY(running.cpus && !running.cpuEfficiency && !running.memoryUsed);
        QVERIFY(!onlyJob(ordinary().replace("1.50 GB", "16.00 EB")).memoryUsed);
        QVERIFY(!onlyJob(ordinary().replace("32.00 GB", "0.00 MB")).memoryAllocated);
        const Job pending =
            onlyJob("Job ID: 7\nState: PENDING\nCores: 1\nEfficiency not available for jobs in the PENDING state.\n");
        QVERIFY(pending.id == u"7" && !pending.cpus);
    }

    void unevenNodesKeepTheirRemainder() { QCOMPARE(onlyJob(Run{.cpus = 65, .nodes = 2}.report()).cpus, Cpus(65)); }

    void aBadLineCostsOnlyThatLine()
    {
        const Usage usage = readUsage(ordinary().replace("1.50 GB", "lots"), "x").value();
        QVERIFY(usage.jobs.first().cpus && !usage.jobs.first().memoryUsed);
        QVERIFY(usage.notices.first().toString().startsWith("x: Line 10"));
    }

    void otherTextIsRefusedWithTheCause()
    {
        QVERIFY(readUsage("", "a").error().toString().contains("empty"));
        QVERIFY(readUsage("Job not found.\n", "a").error().toString().contains("did not find"));
        QVERIFY(
            readUsage("Job ID: 1\nState: COMPLETED\nCPU Cores: 4\n", "a").error().toString().contains("no job data"));
    }

    void generatedReportsRoundTripAndSurviveCutting()
    {
        QRandomGenerator random(11);
        for (int round = 0; round < 300; ++round) {
            const Run run{.cpus = random.bounded(1, 300),
                          .busy = random.bounded(1.0),
                          .usedGib = random.bounded(1, 4000) / 4.0,
                          .allocatedGib = random.bounded(1, 4000) / 4.0,
                          .seconds = random.bounded(1, 900'000)};
            const QByteArray report = run.report();
            const Usage usage = readUsage(report + Run{.id = "2"}.report(), "x").value();
            QCOMPARE(usage.jobs.size(), 2);
            QCOMPARE(usage.jobs.first().cpus, Cpus(run.cpus));
            QVERIFY(isNear(inMebibytes(*usage.jobs.first().memoryUsed), run.usedGib * 1024));
            // A report that is cut short may lack figures, but never has wrong ones.
            const Job cut = onlyJob(report.left(random.bounded(report.size())));
            QVERIFY(!cut.elapsed || cut.elapsed == Duration(run.seconds));
            QVERIFY(!cut.memoryAllocated || isNear(cut.memoryAllocated->real(), run.allocatedGib * 1024));
        }
    }

    /// From a real Slurm 22.05.
    void realRuns_data()
    {
        QTest::addColumn<QString>(
            "expected"); // State, CPUs, seconds, efficiency, MiB used and allocated, first finding.
        const auto add = [](const char* name, const char* expected) { QTest::newRow(name) << expected; };
        add("array", "COMPLETED 1 2 50 27.59 500 too-short");
        add("cancelled-pending", "CANCELLED 1 0 ? ? 1024 ended-early");
        add("failed", "FAILED 1 1 0 4.41 1024 ended-early");
        add("gpu", "COMPLETED 2 3 0 4.5 2048 too-short");
        add("missing-chdir", "COMPLETED 1 0 ? ? 256 too-short");
        add("missing-output-dir", "FAILED 1 0 ? ? 256 ended-early");
        add("over-memory", "FAILED 1 1 0 207.57 50 out-of-memory");
        add("running", "RUNNING 1 2 ? ? 100 not-finished");
        add("serial-ok", "COMPLETED 1 8 62.5 157.54 200 too-short");
        add("serial-on-4-cores", "COMPLETED 4 8 15.62 107.71 16384 too-short");
        add("timeout", "TIMEOUT 1 86 0 4.36 100 timeout");
        add("two-tasks", "COMPLETED 2 5 20 109.68 2048 too-short");
    }

    void realRuns()
    {
        QFETCH(QString, expected);
        const Job job =
            onlyJob(contentsOf(QString(SOURCE_DIR "/tests/slurm/runs/") + QTest::currentDataTag() + ".seff.txt"));
        const QStringList actual{job.state,
                                 QString::number(job.cpus->value()),
                                 QString::number(job.elapsed->count()),
                                 job.cpuEfficiency ? QString::number(*job.cpuEfficiency * 100) : "?",
                                 job.memoryUsed ? QString::number(inMebibytes(*job.memoryUsed)) : "?",
                                 QString::number(job.memoryAllocated->value()),
                                 reviewRuns({job}, site("generic"), nullptr).findings.first().id};
        QCOMPARE(actual.join(u' '), expected);
    }
};

BW_SUITE(SeffTest)
#include "seff_test.moc"
