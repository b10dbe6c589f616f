// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::hyperthreads()
{
    return {"hyperthreads", Severity::Warning, Text::tr("Each CPU is only half a core"), [](Inspection& job) {
        const bool isDeliberate = job.find(Option::Hint) != nullptr || job.find(Option::ThreadsPerCore) != nullptr;
        if (cpusPerCore(job.request, *job.held.node) > 1 && !isDeliberate && job.held.asked.cpus > Cpus(1)) {
            job.report({Option::CpusPerTask, Option::TasksPerNode, Option::Tasks},
                       Text::tr("Without --hint=nomultithread, a CPU here is a hardware thread, with half a core's "
                                "memory. The job asks for %1 and so gets %2.")
                           .arg(job.held.asked.cpus, job.held.askedCores))
                .fix = job.grant({.words = {{Option::Hint, "nomultithread"}}});
        }
    }, Check::OfEachComponent};
}

} // namespace bw
