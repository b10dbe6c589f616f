// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::coresRaised()
{
    return {"cores-raised", Severity::Advice, Text::tr("The site raises the cores"), [](Inspection& job) {
        const Allocation& held = job.held;
        const auto each = coresWithOneGpu(held);
        if (held.padding == Allocation::Padding::GpuShare && each && held.askedCores < each->times(held.asked.gpus)) {
            job.report({Option::CpusPerTask, Option::TasksPerNode, Option::Tasks, Option::Gres},
                       Text::tr("The job asks for %1, but %2 gives every GPU its share of the node, here %3. The "
                                "program may as well use them.")
                           .arg(held.askedCores, job.profile.name, *held.cores));
        } else if (held.padding == Allocation::Padding::SiteRule) {
            job.report({Option::CpusPerTask, Option::MemPerCpu, Option::Mem, Option::Gres},
                       Text::tr("The job asks for %1, but for its memory or its GPUs %2 holds and charges %3.")
                           .arg(held.askedCores, job.profile.name, *held.cores));
        }
    }, Check::OfEachComponent};
}

} // namespace bw
