// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "slurm/request.h"

namespace bw {

/// What someone wants of a job, in plain totals. The solver turns it into options; what is absent stays as it is.
struct Wish {
    std::optional<Tasks> tasks;
    std::optional<Nodes> nodes;
    std::optional<Cores> coresPerTask;
    std::optional<Memory> memory; ///< Over all nodes.
    std::optional<Duration> time;
    /// Floors: whatever else is wished, the job ends up with no less.
    std::optional<Memory> leastMemory;
    std::optional<Duration> leastTime;
    std::optional<Gpus> gpusPerNode;
    std::optional<QString> gpuType;
    /// Replaces the node and task options with the fewest nodes, evenly filled.
    bool compactLayout = false;
    /// The memory is what someone typed, and is not to be rounded to a tidy figure.
    bool isMemoryExact = false;
    /// Text options to set; a null value removes the option.
    QMap<Option, QString> words;
    /// Where memory comes with cores, what one core was seen to bring in a real run.
    std::optional<Memory> measuredMemoryPerCore;

    /// Both wishes at once. Where both ask for memory or time, the larger stands, since too little kills a job.
    /// Memory that comes with a number of nodes is the exception: any other total was for the former nodes.
    Wish mergedWith(const Wish& other) const;
};

} // namespace bw
