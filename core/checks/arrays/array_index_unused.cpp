// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::arrayIndexUnused()
{
    return {"array-index-unused", Severity::Advice, Text::tr("Every task does the same thing"), [](Inspection& job) {
        // The name counts inside quotes too: a program may read the variable itself.
        const auto names = [](const Word& word) { return word.text.contains("SLURM_ARRAY_TASK_ID"); };
        const auto passesOn = [&](const Command& command) { return std::ranges::any_of(command.words, names); };
        const ShellBody& body = job.script.body;
        const bool isInDocument = std::ranges::any_of(
            body.hereDocuments, [&](Span span) { return job.script.text(span).contains("SLURM_ARRAY_TASK_ID"); });
        if (job.request.runs() > 1 && job.hasBody() && !body.uses("SLURM_ARRAY_TASK_ID") && !isInDocument
            && std::ranges::none_of(body.commands, passesOn)) {
            job.report({Option::Array}, Text::tr("The script never reads $SLURM_ARRAY_TASK_ID, so all %1 tasks run on "
                                                 "the same input, unless the program reads that variable itself.")
                                            .arg(Text::integer(job.request.runs())));
        }
    }};
}

} // namespace bw
