// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::arrayMultiplies()
{
    return {"array-multiplies", Severity::Advice, Text::tr("Each task of an array gets the whole request"),
            [](Inspection& job) {
        // As many cores as tasks is the mark of a request that was sized for the whole array.
        if (job.request.runs() > 1 && job.held.asked.cpus.value() == job.request.runs()) {
            job.report({Option::CpusPerTask, Option::Tasks, Option::TasksPerNode},
                       Text::tr("Each of the %1 tasks gets %2: %3 in all. If a task needs only one core, ask for one.")
                           .arg(Text::integer(job.request.runs()), job.held.askedCores,
                                job.held.askedCores * job.request.runs()));
        }
    }};
}

} // namespace bw
