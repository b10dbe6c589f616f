// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "mend/solver.h"

namespace bw {

Check checks::hyperthreads()
{
    return {"hyperthreads", Severity::Warning, Text::tr("Each CPU is only half a core"), [](Inspection& job) {
        const bool isDeliberate = job.find(Option::Hint) != nullptr || job.find(Option::ThreadsPerCore) != nullptr;
        if (cpusPerCore(job.request, *job.held.node) > 1 && !isDeliberate && job.held.asked.cpus > Cpus(1)) {
            // The same count in whole cores may spill onto more nodes, or into another GPU's share.
            const Wish wish{.words = {{Option::Hint, "nomultithread"}}};
            const Quote after = quote(solve(job.request, wish, job.profile), job.profile);
            const bool spills =
                after.allocation.nodes > job.held.nodes || after.charge.gpusCharged > job.charge.gpusCharged;
            job.report({Option::CpusPerTask, Option::TasksPerNode, Option::Tasks},
                       Text::tr("Without --hint=nomultithread, a CPU here is a hardware thread, with half a core's "
                                "memory. The job asks for %1, which is only %2.")
                           .arg(job.held.asked.cpus, job.held.askedCores))
                .fix = job.grant(wish, spills ? Grade::Question : Grade::Review);
        }
    }, Check::OfEachComponent};
}

} // namespace bw
