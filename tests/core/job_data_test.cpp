// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/review.h"
#include "base/files.h"
#include "ledger/budgets.h"
#include "support/job_data.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

/// The smaller formats, what joins them into one record, and the published samples of all.
class JobDataTest : public QObject
{
    Q_OBJECT

    static Review reviewOf(const QByteArray& text, const QString& siteId = "generic")
    {
        return reviewRuns(jobsIn({text}), site(siteId), nullptr);
    }
    static QByteArray running()
    {
        return "JobId=1000 JobName=my run\n   UserId=ann(1001) Account=def-lab\n   JobState=RUNNING Reason=None\n   "
               "RunTime=00:00:18 TimeLimit=12:00:00\n"
               "   NumNodes=1 NumCPUs=8 NumTasks=2 CPUs/Task=4\n   ReqTRES=cpu=2,mem=8000M,node=1\n   "
               "AllocTRES=cpu=8,mem=32G,node=1,gres/gpu=1\n";
    }

private slots:
    void messages_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("findings");
        const auto add = [](const QByteArray& text, const char* findings) {
            QTest::newRow(text.right(60)) << text << findings;
        };
        const auto refused = [](const char* reason) {
            return QByteArray("sbatch: error: Batch job submission failed: ") + reason;
        };
        const auto waiting = [](const char* reason) {
            return QByteArray("JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n  77 cpu run ann PD 0:00 1 (")
                   + reason + ')';
        };
        add("slurmstepd: error: Detected 2 oom_kill events in StepId=5.batch. Some of the step tasks have been OOM "
            "Killed.",
            "out-of-memory");
        add("/var/spool/job00005/slurm_script: line 9: 123 Killed ./a\n[2026-10-18T01:19:15.046] error: Detected 1 "
            "oom-kill event(s) in StepId=5.batch.",
            "out-of-memory");
        add("/var/spool/job00005/slurm_script: line 9: 123 Killed ./a", "process-killed");
        add("slurmstepd: error: *** STEP 5.0 ON n1 CANCELLED AT 2026-01-01T00:00:00 DUE TO TIME LIMIT ***", "timeout");
        add("error: *** JOB 5 ON n1 CANCELLED AT 2026-01-01T00:00:00 DUE TO NODE FAILURE, SEE SLURMCTLD LOG FOR "
            "DETAILS ***",
            "not-your-fault");
        add("error: *** JOB 5 ON n1 CANCELLED AT 2026-01-01T00:00:00 DUE to SIGNAL Terminated ***", "ended-early");
        add("epoch 3 {\ntorch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB", "gpu-out-of-memory");
        add(refused("Invalid partition name specified"), "refused-partition");
        add("sbatch: error: Memory specification can not be satisfied\n"
                + refused("Requested node configuration is not available"),
            "refused-memory");
        add("sbatch: error: QOSMaxWallDurationPerJobLimit\n"
                + refused("Job violates accounting/QOS policy (job submit limit)"),
            "refused-time");
        add("sbatch: error: Batch script contains DOS line breaks (\\r\\n)\nsbatch: error: instead of expected UNIX "
            "line breaks (\\n).",
            "refused-line-endings");
        add("sbatch: error: Please be kinder", "refused");
        add(waiting("Priority"), "waits-its-turn");
        add(waiting("AssocGrpCpuLimit"), "shared-cap-full");
        add(waiting("AssocGrpBillingMinutes"), "budget-spent");
        add(waiting("PartitionTimeLimit"), "waits-forever");
        add(waiting("ReqNodeNotAvail, Reserved for maintenance"), "nodes-unavailable");
        add("JobId=5 JobState=PENDING Reason=JobHeldUser RunTime=00:00:00", "held-by-user");
    }

    void messages()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, findings);
        QCOMPARE(idsOf(reviewOf(text).findings).join(u' '), findings);
    }

    void aSitesOwnReadingOfAMessage() // C5
    {
        for (const char* text : {"sbatch: error: AssocMaxSubmitJobLimit\nsbatch: error: Batch job submission failed: "
                                 "Job violates accounting/QOS policy",
                                 " 9 htc a ann PD 0:00 1 (AssocMaxJobsLimit)", "(AssocMaxJobsLimit)"}) {
            const QString advice = reviewOf(text, "cc-in2p3").findings.first().message.toString();
            QVERIFY(advice.contains("probably been blocked") && advice.contains("e-mail")
                    && advice.contains("only makes jobs wait"));
            QVERIFY(!reviewOf(text, "narval").findings.first().message.toString().contains("blocked"));
        }
        QVERIFY(!reviewOf(" 9 htc a ann PD 0:00 1 (AssocGrpCpuLimit)", "cc-in2p3")
                     .findings.first()
                     .message.toString()
                     .contains("blocked"));
    }

    void hoursLeftAndAScriptsShare() // J4
    {
        const QByteArray summary =
            "Projet Categorie Debut Fin Budget Unite Consommation NbTravaux Remboursement Utilise\n"
            "104242 CPU 01-11-2025 31-10-2026 200000 h.cpu 50000.00 60 0.00 0.25%\n104242 V100 01-11-2025 31-10-2026 "
            "5000 h.gpu 4000.00 24 0.00 80.00%\n";
        const Analysis script = priced("jean-zay", "-Aabc@v100 -t10:00:00 --gres=gpu:2 -c20 --hint=nomultithread");
        for (const QByteArray& text : {budgetReport(), summary, budgetReport().replace('\n', ' '),
                                       inUtf16(budgetReport().replace(".50", ",50"))}) {
            const QList<Budget> budgets = readUsage(text, "x").value().budgets;
            QCOMPARE(budgets.size(), 2);
            QCOMPARE(profileOfBudgets(budgets)->id, "jean-zay");
            QCOMPARE(titleOf(budgets[0]).toString(), "Project 104242, CPU hours, until 2026-10-31");
            QCOMPARE(Text::joined(describe(budgets[0], &script)).toString(),
                     "50,000 h used of 200,000 h (25%); 150,000 h left.");
            QCOMPARE(describe(budgets[1], &script).back().toString(),
                     "The script takes at most 20 h, which is 2% of what is left.");
            QVERIFY(text == summary
                    || (budgets[0].members.size() == 2 && budgets[0].members[0].login == u"uab12cd"
                        && budgets[0].members[0].hours == 42'000.5));
        }
        QVERIFY(figuresIn(budgetReport().left(budgetReport().indexOf(" Totaux"))).contains("cut off"));
    }

    void jobstatsWithKeysMissing() // Traps 9, 10 and 15
    {
        const QByteArray gpuOnly = R"({"gpus":1,"nodes":{"a":{"gpu_utilization":{"0":0}}},"total_time":100})";
        const QByteArray packed = execute("gzip", {}, gpuOnly).output.toBase64();
        const Job job =
            jobsIn({"JobID|State|Elapsed|AllocCPUS|TotalCPU|AdminComment\n1|COMPLETED|00:01:40|2|01:40.000|JS1:"
                    + packed + "\n2|COMPLETED|00:00:01|1||JS1:Short\n"})
                .first();
        QVERIFY(figuresOf(job) == u"1 COMPLETED 2 100 50 ? ?" && job.gpuUtilization == 0);
        QCOMPARE(figuresIn(R"({"gpus":0,"nodes":{"a":{"cpus":4,"total_time":9}},"total_time":0})"), "? ? 4 ? ? ? ?");
        const QByteArray uneven =
            R"({"gpus":2,"nodes":{"a":{"cpus":1,"total_time":50,"used_memory":1048576,"gpu_utilization":{"0":60}},"b":{"cpus":1,"total_time":50}},"total_time":100})";
        QCOMPARE(figuresIn(uneven), "? ? 2 100 50 ? ?");
        QVERIFY(isNear(jobsIn({uneven}).first().gpuUtilization, 0.6));
    }

    void whatDescribesOneJobMergesInAnyOrder()
    {
        QByteArrayList texts{Run{.cpus = 8, .busy = 2, .usedGib = 4, .allocatedGib = 32}.report(), running(),
                             memoryGraph(3, 32), "srun: error: n1: task 0: Out Of Memory"};
        std::sort(texts.begin(), texts.end());
        do {
            const QList<Job> jobs = jobsIn(texts);
            QCOMPARE(jobs.size(), 1);
            QCOMPARE(figuresOf(jobs[0]), "1000 COMPLETED 8 7200 25 4096 32768");
            QVERIFY(jobs[0].timeLimit == std::chrono::hours(12) && jobs[0].tasks == Tasks(2) && jobs[0].gpus == Gpus(1)
                    && jobs[0].name == u"my run");
            QVERIFY(jobs[0].ranOutOfMemory() && !jobs[0].detail().series.isEmpty());
        } while (std::next_permutation(texts.begin(), texts.end()));
    }

    void whatMayBeAnotherJobStaysApart()
    {
        QCOMPARE(jobsIn({Run().report(), Run{.usedGib = 3}.report()}).size(), 2);
        QCOMPARE(jobsIn({Run().report(), Run{.cluster = "beluga"}.report()}).size(), 2);
        QCOMPARE(jobsIn({Run{.seconds = 600}.report(), memoryGraph(1, 4)}).size(), 2);
        QCOMPARE(jobsIn({Run().report(), Run{.id = "2"}.report(), memoryGraph(1, 4)}).size(), 3);
        QCOMPARE(jobsIn({Run().report(), "sbatch: error: Invalid account"}).size(), 2);
        QCOMPARE(
            jobsIn({Run{.arrayTask = "999_1"}.report(), "JobID|State|Timelimit\n999_1|COMPLETED|03:00:00\n"}).size(),
            1);
    }

    void aFolderIsSortedOutByItsNames()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("12") && saveFile(folder.filePath("jobs.txt"), smallExport())
                && saveFile(folder.filePath("12/mem.json"), memoryGraph(40, 64))
                && saveFile(folder.filePath("slurm-11.out"), "CUDA out of memory")
                && saveFile(folder.filePath("a.out"), QByteArray("\177ELF\0\0", 6)));
        const ReadResult read = readInputs({{folder.path()}});
        const QList<Job>& jobs = read.usage.jobs;
        QVERIFY(read.refusals.isEmpty() && jobs.size() == 3 && read.usage.notices.size() == 1);
        QVERIFY(jobs[0].detail().events.size() == 1 && !jobs[1].detail().series.isEmpty() && !jobs[2].moreDetail);
    }

    void anythingElseIsNamed()
    {
        for (const auto& [text, words] :
             QList<std::pair<QByteArray, const char*>>{{"PK\x03\x04", "spreadsheet"},
                                                       {"\x1F\x8B", "compressed"},
                                                       {"<!DOCTYPE html>", "web page"},
                                                       {"#!/bin/bash\n", "job script"},
                                                       {"NodeName=n1", "cluster"},
                                                       {"{\"a\": 1}", "This JSON"},
                                                       {"hello", "reads seff, sacct"},
                                                       {portalGraph("IOPS", 1, {steady("read", 1)}), "cpu.json"}}) {
            QVERIFY2(figuresIn(text).contains(words), words);
        }
    }

    void damagedTextNeverGivesAnAbsurdReview()
    {
        QRandomGenerator random(21);
        const QByteArrayList seeds{
            smallExport(),
            running(),
            budgetReport(),
            portalGraph("Cores", 2, {steady("Core 0", 1)}, 4),
            "timestamp, index, utilization.gpu [%]\n2026/03/01 10:00:00.1, 0, 9 %\n2026/03/01 10:09:00.1, 0, 9 %\n",
            "time,cpu_seconds,cpu_limit_cores,memory_kib\n0,0,2,5\n90,50,2,7\n",
            contentsOf(SOURCE_DIR "/tests/slurm/runs/all.sacct-format.txt")};
        for (int round = 0; round < 1500; ++round) {
            QByteArray text = seeds[round % seeds.size()];
            for (int edits = random.bounded(1, 6); edits > 0; --edits) {
                text.replace(
                    random.bounded(text.size()), random.bounded(3),
                    pick(random, {"", "|", ",", "\n", "0", "99999999999999", "\"", "+", ".", "-", "[", "}", "e300"}));
            }
            for (const Job& job : jobsIn({text})) {
                QVERIFY2(std::isfinite(job.cpuEfficiency.value_or(0)) && job.cpuEfficiency.value_or(0) >= 0
                             && job.cpus != Cpus(0),
                         text);
                QVERIFY2(!reviewRuns({job}, site("narval"), nullptr).verdict.isEmpty(), text);
            }
        }
    }

    void publishedSamples()
    {
        const QString folder = referencePath("formats/samples/");
        if (!QFile::exists(folder + "INDEX.tsv")) {
            QSKIP("The published samples are not here.");
        }
        // These have no header, and are refused until their command is put above them.
        const QMap<QString, QByteArray> commands{
            {"sacct/08.txt", "-pno JobID,TRESUsageInMax"},
            {"sacct/09.txt", "-pno JobID,TRESUsageInAve --noconvert"},
            {"sacct/13.txt", "-n -p -o "
                             "JobName,User,Account,Partition,NodeList,NCPUS,State,Submit,Start,End,Timelimit,Elapsed,"
                             "CPUTime,TotalCPU,UserCPU,SystemCPU,ReqMem,MaxRSS,a,b,c,d,e,f"},
            {"sacct/15.txt",
             "-nP --delimiter='^|^' -o "
             "AdminComment,AllocCPUS,Elapsed,JobID,JobIDRaw,MaxRSS,NNodes,ReqMem,State,Timelimit,TotalCPU"},
            {"sacct/16.txt",
             "-nP -o "
             "JobID,JobName,MaxRSS,Elapsed,ReqMem,ReqCPUS,Timelimit,State,TotalCPU,User,Group,Cluster,ExitCode"}};
        const QStringList index =
            QString::fromUtf8(contentsOf(folder + "INDEX.tsv")).split(u'\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(index.size() >= 60);
        for (const QString& line : index) {
            const QStringList cells = line.split(u'\t');
            const QByteArray name = cells[0].toUtf8();
            QByteArray text = contentsOf(folder + cells[0]);
            if (commands.contains(cells[0])) {
                QVERIFY2(figuresIn(text).contains("no header"), name);
                text.prepend("sacct " + commands[cells[0]] + '\n');
            }
            const auto usage = readUsage(text, "x");
            QVERIFY2(usage && usage->notices.isEmpty(), name + ": " + figuresIn(text).toUtf8());
            const Job& job = usage->jobs.first();
            QVERIFY2(cells[10].isEmpty() || (job.isAverage ? job.standsFor : usage->jobs.size()) == cells[10].toInt(),
                     name);
            const QStringList figures = figuresOf(job).split(u' ');
            for (int column = 0; column < 7; ++column) {
                // The index gives figures as printed, so its zero may be our unknown. It leaves out a log's length.
                const QString& wanted = cells[column + 3];
                const bool agrees = column < 2 ? figures[column] == (wanted.isEmpty() ? "?" : wanted)
                                               : isNear(figures[column].toDouble(), wanted.toDouble(),
                                                        column == 3 || column == 6                      ? 0.5
                                                        : column == 4 && job.origin == Origin::Jobstats ? 0.05
                                                                                                        : 0.011);
                QVERIFY2(agrees || (column == 3 && job.origin == Origin::Metrics),
                         name + ": " + figures.join(u' ').toUtf8());
            }
            for (const QByteArray& saved :
                 {QByteArray(text).replace("\n", "\r\n"), "\xEF\xBB\xBF" + text, inUtf16(text), "My job\n\n" + text}) {
                QCOMPARE(figuresIn(saved), figuresIn(text));
            }
            QVERIFY(!reviewRuns({job}, site("generic"), nullptr).verdict.isEmpty());
        }
        for (const auto& [file, percent] : QList<std::pair<QString, double>>{{"seff/03.txt", 10},
                                                                             {"seff-other/01.txt", 92.18},
                                                                             {"sacct/11.txt", 50},
                                                                             {"jobstats/01.txt", 67.65},
                                                                             {"jobstats/02.json", 98.6},
                                                                             {"jobstats/05.txt", 0},
                                                                             {"nvidia-smi-csv/01.csv", 22.68},
                                                                             {"nvidia-smi-csv/02.csv", 46},
                                                                             {"nvidia-smi-dmon/01.txt", 25.0 / 6},
                                                                             {"nvidia-smi-dmon/02.txt", 21.25}}) {
            QVERIFY2(isNear(jobsIn({contentsOf(folder + file)}).first().gpuUtilization, percent / 100, 0.0001),
                     qPrintable(file));
        }
    }
};

BW_SUITE(JobDataTest)
#include "job_data_test.moc"
