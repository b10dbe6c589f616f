// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::condaNotInitialised()
{
    return {"conda-not-initialised", Severity::Warning, Text::tr("conda activate will fail"), [](Inspection& job) {
        const QByteArray shebang = job.script.text(job.script.lines.first().span);
        if (shebang.contains(" -l") || shebang.contains(" -i") || shebang.contains("--login")) {
            return;
        }
        for (const Command& command : job.script.body.commands) {
            // Any of these may define the shell function that activation needs.
            if (command.runs({"source", ".", "eval"})
                || (command.runs({"module", "ml"}) && !command.hasWord("purge"))) {
                return;
            }
            if (command.runs({"conda"}) && command.hasWord("activate")) {
                job.report(command.span, Text::tr("A job's shell does not read ~/.bashrc, where Conda sets itself up, "
                                                  "so the environment is not activated."))
                    .fix = commandBefore(job.script, command, "eval \"$(conda shell.bash hook)\"");
                return;
            }
        }
    }};
}

} // namespace bw
