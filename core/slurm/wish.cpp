// SPDX-License-Identifier: GPL-3.0-or-later
#include "slurm/wish.h"

namespace bw {

Wish Wish::mergedWith(const Wish& other) const
{
    const auto either = [](const auto& ours, const auto& theirs) { return ours ? ours : theirs; };
    Wish merged{
        .tasks = either(tasks, other.tasks),
        .nodes = either(nodes, other.nodes),
        .coresPerTask = either(coresPerTask, other.coresPerTask),
        .memory = nodes && memory               ? memory
                  : other.nodes && other.memory ? other.memory
                                                : std::max(memory, other.memory),
        .time = std::max(time, other.time),
        .leastMemory = std::max(leastMemory, other.leastMemory),
        .leastTime = std::max(leastTime, other.leastTime),
        .gpusPerNode = either(gpusPerNode, other.gpusPerNode),
        .gpuType = either(gpuType, other.gpuType),
        .compactLayout = compactLayout || other.compactLayout,
        .isMemoryExact = isMemoryExact || other.isMemoryExact,
        .words = other.words,
        .measuredMemoryPerCore = either(measuredMemoryPerCore, other.measuredMemoryPerCore),
    };
    merged.words.insert(words);
    return merged;
}

} // namespace bw
