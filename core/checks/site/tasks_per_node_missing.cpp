// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::tasksPerNodeMissing()
{
    return {"tasks-per-node-missing", Severity::Warning, Text::tr("Give the processes for each node"),
            [](Inspection& job) {
        const Shape& asked = job.held.asked;
        if (job.profile.conventions.alwaysTasksPerNode && !job.request.tasksPerNode && !job.request.isExclusive()
            && asked.tasks.value() > asked.nodes.value()) {
            const bool isEven = asked.tasks.value() % asked.nodes.value() == 0;
            job.report({Option::Tasks},
                       Text::tr(
                           "%1 works out the job's memory from --ntasks-per-node. Without it, the job may get the "
                           "memory of a single process. Use a number of processes that divides evenly among the nodes.")
                           .arg(job.profile.name))
                .fix = isEven ? job.grant({.nodes = asked.nodes, .compactLayout = true}) : std::nullopt;
        }
    }, Check::OfEachComponent};
}

} // namespace bw
