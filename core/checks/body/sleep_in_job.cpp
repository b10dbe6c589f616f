// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::sleepInJob()
{
    return {"sleep-in-job", Severity::Advice, Text::tr("The job sleeps"), [](Inspection& job) {
        for (const Command& command : job.script.body.commands) {
            // A moment's pause, or one in a monitor, holds nothing up.
            const double seconds =
                command.runs({"sleep"}) && command.words.size() == 2 ? command.words[1].text.toDouble() : 0;
            if (command.runs({"sleep"}) && !command.inBackground && (seconds == 0 || seconds > 2)) {
                job.report(command.span, Text::tr("The resources are held, and charged, while it does nothing. Remove "
                                                  "it; to wait for another job, use --dependency."));
                return;
            }
        }
    }};
}

} // namespace bw
