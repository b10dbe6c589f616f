// SPDX-License-Identifier: GPL-3.0-or-later
#include "script/refusal.h"
#include "slurm/sandbox.h"
#include "support/random_headers.h"

using namespace bw;
using namespace bw::test;

/// Random headers go to a real Slurm. BATCHWRIGHT_HEADERS sets how many, and BATCHWRIGHT_SEED which.
class HeadersLiveTest : public QObject
{
    Q_OBJECT

    /// Each job of a batch gets nodes of its own, so that it finds an empty cluster.
    static constexpr int batchSize = 25;

    static QString layout()
    {
        QString lines = "DefMemPerCPU=256\n";
        for (int copy = 0; copy < batchSize; ++copy) {
            lines +=
                QString("NodeName=c%1n[1-16] Sockets=2 CoresPerSocket=32 ThreadsPerCore=1 RealMemory=254976\n"
                        "NodeName=g%1n[1-8] Sockets=2 CoresPerSocket=24 ThreadsPerCore=1 RealMemory=509952 "
                        "Gres=gpu:a100:4\n"
                        "PartitionName=cpu%1 Nodes=c%1n[1-16] DefaultTime=60 TRESBillingWeights=\"CPU=1.0,Mem=0.25G\"\n"
                        "PartitionName=gpu%1 Nodes=g%1n[1-8] DefaultTime=60 "
                        "TRESBillingWeights=\"CPU=83.33334,Mem=8.032129G,GRES/gpu=1000\"\n")
                    .arg(copy);
        }
        return lines;
    }

    static QString describe(qint64 cpus, qint64 mebibytes, qint64 gpus, qint64 minutes, qint64 billing)
    {
        return QString("%1 CPUs, %2 MiB, %3 GPUs, %4 min, billing %5")
            .arg(cpus)
            .arg(mebibytes)
            .arg(gpus)
            .arg(minutes)
            .arg(billing);
    }

private slots:
    void weAgreeWithSlurm()
    {
        const Sandbox slurm(layout());
        QVERIFY2(slurm.started().exitCode == 0, slurm.started().errors);
        if (!slurm.run("sbatch", {"--version"}).output.contains("22.05")) {
            QSKIP("How tasks are laid out was measured on Slurm 22.05 only.");
        }
        const ProfilePointer profile = site(SOURCE_DIR "/tests/slurm/sandbox-profile.yaml");
        const int total = qEnvironmentVariableIsSet("BATCHWRIGHT_HEADERS")
                              ? qEnvironmentVariableIntValue("BATCHWRIGHT_HEADERS")
                              : 150;
        QRandomGenerator random(qEnvironmentVariableIntValue("BATCHWRIGHT_SEED") + 1);
        int disagreements = 0;
        int allocated = 0;
        const auto compare = [&](const QByteArray& script, const QString& ours, const QString& theirs) {
            if (ours != theirs) {
                ++disagreements;
                qWarning("%s\n  we: %s\n  Slurm: %s", script.simplified().constData(), qPrintable(ours),
                         qPrintable(theirs));
            }
        };
        for (int done = 0; done < total;) {
            QList<Sandbox::Submission> jobs;
            QList<Quote> quotes;
            for (; jobs.size() < batchSize && done < total; ++done) {
                const bool withGpus = random.bounded(3) == 0;
                const QByteArray script = randomHeader(random, withGpus);
                const QString partition = withGpus ? "gpu" : "cpu";
                const QStringList arguments{"--partition=" + partition + QString::number(jobs.size())};
                const Script parsed = parseScript(script, profile->release);
                Request request = parsed.components.first();
                request.words[Option::Partition] = partition;
                const Quote ours = quote(request, *profile);
                const Outcome trial = slurm.run("sbatch", QStringList{"--test-only"} + arguments, script);
                if (trial.errors.contains("Invalid feature") || trial.errors.contains("reservation is invalid")) {
                    continue; // A slip made another option, whose value only the controller can judge.
                }
                const bool weAccept = sbatchAccepts(parsed) && ours.allocation.fits();
                compare(script, weAccept ? "accepted" : "refused",
                        trial.exitCode == 0 ? "accepted"
                        : weAccept          ? trial.errors.simplified()
                                            : "refused");
                if (weAccept && trial.exitCode == 0) {
                    jobs.append({arguments, script});
                    quotes << ours;
                }
            }
            const QList<Sandbox::Grant> grants = slurm.allocate(jobs);
            for (qsizetype index = 0; index < grants.size(); ++index, ++allocated) {
                const auto& [request, held, charge] = quotes[index];
                const Sandbox::Grant& grant = grants[index];
                compare(jobs[index].script,
                        describe(held.cores->value(), held.memory->value(), held.gpus->value(), inMinutes(*held.time),
                                 static_cast<qint64>(*charge.perHour + 1e-4)),
                        describe(grant.cpus, grant.mebibytes, grant.gpus,
                                 inMinutes(parseTimeLimit(grant.fields["TimeLimit"]).value_or(Duration())),
                                 grant.billing));
            }
        }
        qInfo("%d headers, %d allocated", total, allocated);
        QCOMPARE(disagreements, 0);
        QVERIFY(allocated > total / 3);
    }
};

BW_SUITE(HeadersLiveTest)
#include "headers_live_test.moc"
