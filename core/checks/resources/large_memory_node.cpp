// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::largeMemoryNode()
{
    return {"large-memory-node", Severity::Advice, Text::tr("This needs a large-memory node"), [](Inspection& job) {
        const NodeClass& usual = job.held.partition->nodes.first();
        if (job.held.fits() && job.held.node->largeMemory && !usual.largeMemory && usual.memory && job.held.memory) {
            job.report({Option::Mem, Option::MemPerCpu, Option::MemPerGpu},
                       Text::tr("The job needs %1 on one node, and an ordinary node has %2. It must wait for one of "
                                "the few large nodes, which can take long.")
                           .arg(job.held.memory->per(job.held.nodes), *usual.memory));
        }
    }, Check::OfEachComponent};
}

} // namespace bw
