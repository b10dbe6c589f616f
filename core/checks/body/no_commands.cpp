// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::noCommands()
{
    return {"no-commands", Severity::Warning, Text::tr("The script runs nothing"), [](Inspection& job) {
        if (job.script.firstCodeLine == 0 && job.find(Option::Wrap) == nullptr && !job.script.bytes.contains('\r')) {
            job.report(
                job.script.lines.last().span,
                Text::tr("There is no command after the directives, so the job waits for its turn and ends at once."));
        }
    }};
}

} // namespace bw
