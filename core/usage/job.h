// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <QList>

#include <optional>

namespace bw {

/// What was measured of one job. An absent figure is unknown, which is not zero.
struct Job {
    QString id;
    QString arrayTask; ///< "120_3", for a task of an array.
    QString cluster;
    QString state; ///< As Slurm spells it, such as OUT_OF_MEMORY.
    std::optional<Nodes> nodes;
    std::optional<Cpus> cpus;
    std::optional<Tasks> tasks;
    std::optional<Duration> elapsed;
    std::optional<Duration> timeLimit;
    std::optional<double> cpuEfficiency; ///< Of the CPUs, from 0 to about 1.
    std::optional<Bytes> memoryUsed;
    std::optional<Memory> memoryAllocated;
    bool askedMemoryPerCpu = false;
    /// The memory used covers every task, and not just the node that ran the script.
    bool memoryCoversAllTasks = false;
    double largestTaskOverMean = 1;
    std::optional<Gpus> gpus;
    std::optional<double> gpuUtilization;

    bool isFinished() const { return state != u"RUNNING" && state != u"PENDING" && state != u"SUSPENDED"; }
    /// A peak above the allocation is a limit hit, whatever the state says.
    bool ranOutOfMemory() const
    {
        return state == u"OUT_OF_MEMORY"
               || (memoryUsed && memoryAllocated && inMebibytes(*memoryUsed) > memoryAllocated->real() + 0.5);
    }
    bool ranOutOfTime() const { return state == u"TIMEOUT"; }
};

/// What a reader gives.
struct Usage {
    QList<Job> jobs;
    QList<Text> notices; ///< Lines that could not be read.
};

} // namespace bw
