// SPDX-License-Identifier: GPL-3.0-or-later
#include "mend/relocation.h"

#include "mend/solver.h"

namespace bw {

Request relocated(Request request, const Partition& partition)
{
    for (const Option option : {Option::Partition, Option::Constraint, Option::Qos}) {
        request.words.remove(option);
    }
    sendTo(request, partition);
    return request;
}

void askForGpusInTheSitesWay(Request& request, Gpus gpus, Nodes nodes, const QString& type, const Profile& profile)
{
    const GpuRequest each{gpus.per(nodes), type};
    if (profile.conventions.gpuOption == Option::Gpus || each.count.times(nodes) != gpus) {
        request.gpus = GpuRequest{gpus, type};
    } else if (profile.conventions.gpuOption == Option::Gres) {
        request.gres = GresRequest{each};
    } else {
        request.gpusPerNode = each;
    }
}

std::optional<Quote> withoutGpus(const Quote& now, std::optional<Memory> memory, const Profile& profile)
{
    const Allocation& held = now.allocation;
    Request start = now.request;
    // These count by the GPU, and a CPU node is not to be taken whole.
    start.cpusPerGpu.reset();
    start.tasksPerGpu.reset();
    start.words.remove(Option::Exclusive);
    start.words.remove(Option::GpusPerSocket);
    const Wish wish{.tasks = held.asked.tasks,
                    .coresPerTask = held.leastCores().per(held.asked.tasks),
                    .memory = start.memory || profile.allocation.memoryWithCores ? memory : std::nullopt,
                    .leastMemory = memory,
                    .gpusPerNode = Gpus(0)};
    for (const Partition& partition : profile.partitions) {
        if (!partition.hasGpus() && partition.use == Partition::Use::Batch) {
            Quote after = quote(solve(relocated(start, partition), wish, profile), profile);
            if (!after.allocation.partition->hasGpus() && breaches(after, profile).isEmpty()) {
                return after;
            }
        }
    }
    return {};
}

} // namespace bw
