// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::beyondKnownNodes()
{
    return {"beyond-known-nodes", Severity::Warning, Text::tr("Larger than any known node"), [](Inspection& job) {
        const NodeClass& known = job.held.partition->nodes.first();
        if (!job.held.node->cores && known.cores && job.held.askedCores.per(job.held.nodes) > *known.cores) {
            job.report({Option::CpusPerTask, Option::Tasks},
                       Text::tr("The job needs %1 on one node. The only published node of %2 has %3, so check with "
                                "sinfo that a larger one exists.")
                           .arg(job.held.askedCores.per(job.held.nodes), job.held.partition->name, *known.cores));
        }
    }, Check::OfEachComponent};
}

} // namespace bw
