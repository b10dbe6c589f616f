// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/job.h"

namespace bw {

/// What a list of trackable resources says, such as "cpu=4,gres/gpu:a100=2,mem=16G" or a step's use.
struct Tres {
    bool isGiven = false;
    /// A count in what a job holds, and a time in what a step used.
    QStringView cpuText;
    std::optional<Cpus> cpus;
    std::optional<Nodes> nodes;
    std::optional<Gpus> gpus;
    QStringView gpuType;
    std::optional<double> bytes;
    std::optional<double> gpuPercent;
    std::optional<double> gpuBytes;
    double diskBytes = 0;

    /// A GPU's type repeats the count of "gres/gpu", and is not added to it.
    void addGpus(QStringView type, Gpus count);

private:
    Gpus m_typed;
    bool m_hasUntyped = false;
};

/// Not given where sacct has cut it short.
Tres tresIn(QStringView list, double plainMemoryUnit);

/// Sets what the job held. A whole list without GPUs means none.
void setHoldings(Job& job, const Tres& held);

/// A count, which sacct may write as "2K"; "0.01K" has lost its digits.
std::optional<qint64> slurmCountIn(QStringView text);

/// "CANCELLED by 1000" and "OUT_OF_ME+" as Slurm's own word; null for what is no state.
QString stateIn(QStringView text);

/// Takes "123", "120_3", "67+1" or "120_[4-9%2]".
void setJobId(Job& job, QStringView id);

} // namespace bw
