// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/fixtures.h"

#include <QDir>
#include <QTemporaryDir>

namespace bw::test {

/// A private Slurm controller on loopback, with nodes that never boot: jobs get their allocation and never run.
class Sandbox
{
public:
    /// What Slurm gave a job.
    struct Grant {
        qint64 nodes = 0;
        qint64 cpus = 0;
        qint64 mebibytes = 0;
        qint64 gpus = 0;
        qint64 billing = 0;
        QMap<QString, QString> fields;
    };

    explicit Sandbox(const QString& layout);
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    const Outcome& started() const { return m_started; }
    QDir folder() const { return m_folder.path(); }
    /// From then on, jobs on this node really run.
    Outcome startNode(const QString& name) const;
    Outcome run(const QString& program, const QStringList& arguments, const QByteArray& input = {}) const;

    struct Submission {
        QStringList arguments;
        QByteArray script;
    };
    /// Submits them all, since Slurm schedules once a second, and cancels each as it gets its allocation.
    /// Empty fields mean that it was refused, or that the allocation never came.
    QList<Grant> allocate(const QList<Submission>& jobs) const;

private:
    QTemporaryDir m_folder;
    Outcome m_started;
};

/// slurm.conf lines for a profile's hardware, limits and charge. Billing comes out as the hourly charge × billingScale.
/// Where a site has not published a size, a test layout stands in: 64 cores, 256 GB and 4 GPUs.
QString layoutOf(const Profile& profile);
constexpr double billingScale = 100'000;

/// The name that layoutOf() gives a partition.
QString sandboxName(const Partition& partition);

} // namespace bw::test
