// SPDX-License-Identifier: GPL-3.0-or-later
#include "cost/limits.h"
#include "import/importer.h"
#include "profile/loader.h"
#include "slurm/sandbox.h"

using namespace bw;
using namespace bw::test;

/// A profile made from a real Slurm's own description predicts what that Slurm bills.
class ImportLiveTest : public QObject
{
    Q_OBJECT

    static QString randomOptions(QRandomGenerator& random, const QString& partition, const QString& gpus)
    {
        const auto sometimes = [&](int percent, const QString& option) {
            return random.bounded(100) < percent ? u' ' + option : QString();
        };
        QString options =
            "-t10 -p" + partition + pick(random, {"", "", " -n2", " -n5", " -N2 --ntasks-per-node=3", " -N1 -n4"});
        options += sometimes(65, QString("-c%1").arg(pick(random, {1, 2, 3, 4, 6})));
        options += sometimes(75, pick(random, {"--mem=900M", "--mem=6G", "--mem=37000", "--mem-per-cpu=700M",
                                               "--mem-per-cpu=3G", "--mem-per-cpu=5000"}));
        options += gpus.isEmpty() ? sometimes(6, "--exclusive")
                                  : QString(" --gres=%1:%2").arg(gpus).arg(pick(random, {1, 1, 2, 3}));
        return options;
    }

private slots:
    void billingOfRandomJobs_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QStringList>("places"); // A partition, and the GPUs to ask for there.
        QTest::newRow("summed weights")
            << "PriorityFlags=SMALL_RELATIVE_TO_TIME\nDefMemPerCPU=512\nNodeName=c[01-12] Sockets=2 CoresPerSocket=20 "
               "RealMemory=190000\n"
               "NodeName=f[1-6] Sockets=2 CoresPerSocket=24 RealMemory=700000\nPartitionName=main Nodes=c[01-12] "
               "Default=YES MaxTime=2-0 TRESBillingWeights=\"CPU=1000,Mem=130G\"\n"
               "PartitionName=fat Nodes=f[1-6] DefMemPerNode=20000 "
               "TRESBillingWeights=\"CPU=1700,Mem=0.07\"\nPartitionName=plain Nodes=c[01-12]\nPartitionName=whole "
               "Nodes=f[1-6] OverSubscribe=EXCLUSIVE TRESBillingWeights=CPU=300\n"
            << QStringList{"main", "main", "fat", "plain", "whole"};
        QTest::newRow("MAX_TRES")
            << "DefMemPerCPU=2000\nNodeName=c[01-12] Sockets=2 CoresPerSocket=32 RealMemory=256000 MemSpecLimit=4000\n"
               "PartitionName=main Nodes=c[01-12] Default=YES "
               "TRESBillingWeights=\"CPU=1000,Mem=250G\"\nPartitionName=capped Nodes=c[01-12] MaxMemPerCPU=4000 "
               "TRESBillingWeights=\"CPU=1500,Mem=310G\"\n"
            << QStringList{"main", "main", "capped"};
        QTest::newRow("GPUs")
            << "DefMemPerCPU=1024\nNodeName=c[1-4] Sockets=2 CoresPerSocket=16 RealMemory=190000\nNodeName=a[1-8] "
               "Sockets=1 CoresPerSocket=48 RealMemory=510000 Gres=gpu:a100:4\n"
               "NodeName=v[1-8] Sockets=1 CoresPerSocket=40 RealMemory=380000 Gres=gpu:v100:4\nPartitionName=cpu "
               "Nodes=c[1-4] Default=YES TRESBillingWeights=\"CPU=1000,Mem=250G\"\n"
               "PartitionName=gpu Nodes=a[1-8],v[1-8] TRESBillingWeights=\"CPU=333.33,Mem=132.26G,GRES/gpu=4000\"\n"
               "PartitionName=shares Nodes=v[1-8] DefCpuPerGPU=8 DefMemPerGPU=40000 "
               "TRESBillingWeights=\"CPU=700,Mem=90G,GRES/gpu=2200\"\n"
            << QStringList{"cpu", "gpu gpu:a100", "gpu gpu:v100", "gpu gpu", "shares gpu"};
    }

    void billingOfRandomJobs()
    {
        QFETCH(QString, layout);
        QFETCH(QStringList, places);
        const Sandbox slurm(layout);
        QVERIFY2(slurm.started().exitCode == 0, slurm.started().errors);
        const auto yaml = importProfile(QString::fromUtf8(slurm.run("sh", {"-c", commandToDescribeACluster()}).output));
        QVERIFY2(yaml, qPrintable(yaml ? QString() : yaml.error().toString()));
        const ProfilePointer profile = loadProfile(*yaml, "x").value();

        QRandomGenerator random(qEnvironmentVariableIntValue("BATCHWRIGHT_SEED"));
        QList<Sandbox::Submission> jobs;
        while (jobs.size() < 100) {
            const QString& place = places[random.bounded(places.size())];
            const QByteArray script =
                scriptWith(randomOptions(random, place.section(u' ', 0, 0), place.section(u' ', 1)));
            // Only a job that outgrows MaxMemPerCPU may be an estimate.
            const Quote predicted = analyse(script, profile).total;
            if (breaches(predicted, *profile).isEmpty() && !(place == u"capped" && predicted.charge.isEstimate())) {
                jobs.append({{}, script});
            }
        }
        // A few at a time, so that each finds the cluster as good as empty.
        QByteArrayList misses;
        for (qsizetype first = 0; first < jobs.size(); first += 4) {
            const QList<Sandbox::Grant> grants = slurm.allocate(jobs.mid(first, 4));
            for (qsizetype index = 0; index < grants.size(); ++index) {
                const Charge charge = analyse(jobs[first + index].script, profile).total.charge;
                // Slurm drops the fraction.
                if (!isNear(charge.perHour, static_cast<double>(grants[index].billing) + 0.5, 0.51)
                    || charge.isEstimate()) {
                    misses << jobs[first + index].script.simplified() + ' '
                                  + QByteArray::number(charge.perHour.value_or(-1)) + ' '
                                  + grants[index].fields.value("TRES").toUtf8();
                }
            }
        }
        QVERIFY2(misses.isEmpty(), misses.join('\n').replace("#SBATCH ", ""));
    }
};

BW_SUITE(ImportLiveTest)
#include "import_live_test.moc"
