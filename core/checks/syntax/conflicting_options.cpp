// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/refusal.h"

namespace bw {

Check checks::conflictingOptions()
{
    return {"conflicting-options", Severity::Error, Text::tr("Options that do not go together"), [](Inspection& job) {
        for (const Conflict& conflict : conflicts(job.script)) {
            job.report(conflict.use->span, conflict.message);
        }
    }};
}

} // namespace bw
