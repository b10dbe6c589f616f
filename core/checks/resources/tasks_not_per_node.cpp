// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::tasksNotPerNode()
{
    return {"tasks-not-per-node", Severity::Warning, Text::tr("--ntasks counts the whole job"), [](Inspection& job) {
        const Allocation& held = job.held;
        if (job.request.nodes && job.request.tasks && !job.request.tasksPerNode && held.nodes > Nodes(1)
            && held.askedCores == held.node->cores && held.asked.cpusPerTask == Cpus(1)) {
            job.report({Option::Tasks}, Text::tr("The job has %1 in all, scattered over %2, and not that many on each. "
                                                 "Was --ntasks-per-node meant?")
                                            .arg(held.askedCores, held.nodes))
                .fix =
                job.grant({.tasks = held.asked.tasks.times(held.nodes), .nodes = held.nodes, .compactLayout = true},
                          Grade::Question);
        }
    }, Check::OfEachComponent};
}

} // namespace bw
