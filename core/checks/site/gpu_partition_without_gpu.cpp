// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::gpuPartitionWithoutGpu()
{
    return {"gpu-partition-without-gpu", Severity::Warning, Text::tr("GPU nodes, but no GPU asked for"),
            [](Inspection& job) {
        const Partition& partition = *job.held.partition;
        if (partition.hasGpus() && partition.use != Partition::Use::Special && !job.request.wantsGpus()
            && job.isFullyRead() && !job.profile.hasOnlyGpuNodes()) {
            job.report({Option::Partition, Option::Constraint},
                       Text::tr("The job goes to the GPU nodes of %1 without asking for a GPU, so it gets none, and "
                                "may pay their price.")
                           .arg(partition.name));
        }
    }, Check::OfEachComponent};
}

} // namespace bw
