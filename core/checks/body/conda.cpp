// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::conda()
{
    return {"conda", Severity::Advice, Text::tr("Conda is discouraged here"), [](Inspection& job) {
        const auto usesConda = [](const Command& command) {
            const bool sourcesIt = command.runs({"source", "."}) && command.words.size() > 1
                                   && (command.words[1].text.contains("conda") || command.words[1].text == "activate");
            return sourcesIt || command.runs({"conda", "mamba", "micromamba"});
        };
        if (const auto found = std::ranges::find_if(job.script.body.commands, usesConda);
            found != job.script.body.commands.end()) {
            job.report(
                found->span,
                Text::tr(
                    "Conda installs its own builds, which are not made for the cluster, and very many small files."));
        }
    }, Check::SiteMustEnable};
}

} // namespace bw
