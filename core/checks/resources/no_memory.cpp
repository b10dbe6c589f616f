// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::noMemory()
{
    return {"no-memory", Severity::Advice, Text::tr("No memory is asked for"), [](Inspection& job) {
        if (!job.request.memory && !job.profile.allocation.memoryWithCores && job.held.memory && job.isFullyRead()
            && !job.isRequired(Option::Mem)) {
            job.report({Option::Mem}, Text::tr("The job gets the default, %1 in all, and is killed if it takes more. "
                                               "For a first test, 2G for each core is a good start.")
                                          .arg(*job.held.memory));
        }
    }};
}

} // namespace bw
