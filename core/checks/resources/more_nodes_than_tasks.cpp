// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::moreNodesThanTasks()
{
    return {"more-nodes-than-tasks", Severity::Warning, Text::tr("More nodes than processes"), [](Inspection& job) {
        if (job.request.nodes && job.request.nodes->least > job.held.nodes) {
            job.report({Option::Nodes}, Text::tr("With %1, Slurm gives only %2. --ntasks counts the whole job; for "
                                                 "each node, use --ntasks-per-node.")
                                            .arg(job.held.asked.tasks, job.held.nodes));
        }
    }, Check::OfEachComponent};
}

} // namespace bw
