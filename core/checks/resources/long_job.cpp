// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::longJob()
{
    return {"long-job", Severity::Advice, Text::tr("A long run: consider checkpoints"), [](Inspection& job) {
        if (job.request.time > job.profile.thresholds.checkpointAfter) {
            job.report({Option::Time}, Text::tr("The job may run for %1. If the program can save checkpoints, have it "
                                                "do so every 6 to 8 hours, so that a failure costs little.")
                                           .arg(*job.request.time));
        }
    }};
}

} // namespace bw
