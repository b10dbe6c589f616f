// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::notebookInJob()
{
    return {"notebook-in-job", Severity::Advice, Text::tr("A notebook in a long job"), [](Inspection& job) {
        for (const Command& whole :
             job.held.time >= std::chrono::hours(6) ? job.script.body.commands : QList<Command>()) {
            const Command command{.words = programWords(job.script, whole)};
            if (command.runs({"jupyter-lab", "jupyter-notebook"})
                || (command.runs({"jupyter"}) && (command.hasWord("lab") || command.hasWord("notebook")))) {
                job.report(whole.span,
                           Text::tr("A notebook holds the resources for up to %1, and mostly waits for you. For long "
                                    "work, turn it into a script: jupyter nbconvert --to script")
                               .arg(*job.held.time));
            }
        }
    }};
}

} // namespace bw
