// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::missingHash()
{
    return {"missing-hash", Severity::Warning, Text::tr("A directive without its #"), [](Inspection& job) {
        for (const Command& command : job.script.body.commands) {
            if (command.runs({"SBATCH", "$SBATCH"}) && command.words.size() > 1 && job.mayReportMore()) {
                const Span keyword = command.words.first().span;
                const Span start{job.script.line(job.script.lineAt(keyword.begin)).span.begin, keyword.end};
                job.report(keyword, Text::tr("Without the #, this is a command that does not exist. Slurm ignores it, "
                                             "and every directive after it."))
                    .fix = job.script.text({start.begin, keyword.begin}).trimmed().isEmpty()
                               ? job.unlessRefused(replacement(start, "#SBATCH"))
                               : std::nullopt;
            }
        }
    }};
}

} // namespace bw
