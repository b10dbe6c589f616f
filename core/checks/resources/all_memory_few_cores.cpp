// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::allMemoryFewCores()
{
    return {"all-memory-few-cores", Severity::Warning, Text::tr("All the memory, for some of the cores"),
            [](Inspection& job) {
        const Allocation& held = job.held;
        if (!job.request.memory || !job.request.memory->amount.isZero() || job.profile.allocation.memoryWithCores
            || held.holdsWholeNodes() || !held.node->cores || !held.memory
            || (held.gpus > Gpus(0) && held.node->gpus && held.gpus == held.node->gpus->times(held.nodes))) {
            return;
        }
        job.report({job.request.memory->scope},
                   Text::tr("Zero means all of each node's memory: %1 for only %2. Nobody else can use the rest, and "
                            "the core-equivalents rise to %3. Ask for the memory that the program needs.")
                       .arg(*held.memory, *held.cores, Text::number(job.charge.coreEquivalents.value_or(0))));
    }, Check::OfEachComponent};
}

} // namespace bw
