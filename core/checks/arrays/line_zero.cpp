// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::lineZero()
{
    return {"line-zero", Severity::Warning, Text::tr("The indices do not match the list"), [](Inspection& job) {
        if (!job.request.array || job.request.array->firstIndex > 0) {
            return;
        }
        for (const Command& command : job.script.body.commands) {
            const bool picksThatLine =
                (command.runs({"sed"})
                 && (command.hasWord("${SLURM_ARRAY_TASK_ID}p") || command.hasWord("${SLURM_ARRAY_TASK_ID}q;d")))
                || (command.runs({"head"})
                    && (command.hasWord("$SLURM_ARRAY_TASK_ID") || command.hasWord("${SLURM_ARRAY_TASK_ID}")));
            if (picksThatLine) {
                job.report(command.span,
                           Text::tr("The lines of a list are counted from 1, so the array must not include 0."));
            }
        }
    }};
}

} // namespace bw
