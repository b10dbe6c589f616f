// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::noTimeLimit()
{
    return {"no-time-limit", Severity::Warning, Text::tr("No time limit is given"), [](Inspection& job) {
        if (job.request.time || job.isRequired(Option::Time) || !job.isFullyRead()) {
            return;
        }
        job.report(
            {Option::Time},
            job.held.time
                ? Text::tr(
                      "Without --time the job gets the default limit, %1, and is stopped then. Say how long it needs.")
                      .arg(*job.held.time)
                : Text::tr("Without --time the job gets whatever limit the site sets, which may stop it early or make "
                           "it wait. Say how long it needs."));
    }};
}

} // namespace bw
