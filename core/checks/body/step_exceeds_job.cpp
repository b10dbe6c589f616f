// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::stepExceedsJob()
{
    return {"step-exceeds-job", Severity::Warning, Text::tr("The command asks for more than the job has"),
            [](Inspection& job) {
        const Allocation& held = job.held;
        if (!job.hasBody() || !held.cores || !job.isFullyRead() || job.script.components.size() > 1
            || job.script.options.isEmpty() || job.request.words.contains(Option::Overcommit)) {
            return;
        }
        const Cpus cpus = job.quote.cpusHeld();
        const Text tooMuch = Text::tr("This asks for %1, but the job has only %2, so it will be refused.");
        for (const LauncherCall& call : srunCalls(job.script)) {
            const auto count = [&](Option option) {
                return call.find(option) != nullptr ? parseInteger(call.find(option)->value).value_or(1) : 1;
            };
            const Cpus wanted = Cpus(count(Option::CpusPerTask)) * count(Option::Tasks);
            if (Nodes(count(Option::Nodes)) > held.nodes && !held.asked.nodesGuessed) {
                job.report(call.find(Option::Nodes)->span, tooMuch.arg(Nodes(count(Option::Nodes)), held.nodes));
            } else if (wanted > cpus && call.find(Option::Overcommit) == nullptr) {
                job.report(call.find(count(Option::Tasks) > 1 ? Option::Tasks : Option::CpusPerTask)->span,
                           tooMuch.arg(wanted, cpus));
            }
        }
        for (const Command& command : job.script.body.commands) {
            const auto launcher = launcherIn(command);
            if (launcher && !launcher->runs({"srun"}) && launcher->words.size() > 2
                && (launcher->words[1].text == "-np" || launcher->words[1].text == "-n")
                && !launcher->hasWord("--oversubscribe")) {
                if (const Cpus wanted(launcher->words[2].text.toInt()); wanted > cpus) {
                    job.report(launcher->words[2].span, tooMuch.arg(Tasks(wanted.value()), cpus));
                }
            }
        }
    }};
}

} // namespace bw
