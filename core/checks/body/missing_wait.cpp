// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::missingWait()
{
    return {"missing-wait", Severity::Warning, Text::tr("Background work without wait"), [](Inspection& job) {
        const Script& script = job.script;
        const QList<Command>& commands = script.body.commands;
        const auto isWork = [](const Command& command) { return !isHousekeeping(command) && !command.inSubstitution; };
        const auto last = std::find_if(commands.rbegin(), commands.rend(),
                                       [&](const Command& command) { return command.inBackground && isWork(command); });
        if (last == commands.rend() || script.body.runsAny({"wait"})) {
            return;
        }
        // With real work after it, a background command is a server or a monitor, and meant to die with the job.
        const bool isFollowedByWork = std::any_of(commands.rbegin(), last, [&](const Command& command) {
            return isWork(command) || command.runs({"sleep", "kill"});
        });
        if (isFollowedByWork && !launcherIn(*last)) {
            return;
        }
        Finding& finding =
            job.report(last->span, Text::tr("The job ends when the script does, and kills what is still running in the "
                                            "background. Put wait after the commands that end in &."));
        const auto next = std::find_if(last.base(), commands.end(), [](const Command& command) {
            return !command.inBlock && !command.inSubstitution;
        });
        const auto isEndless = [&](const Command& command) {
            return command.inBackground && !isWork(command) && command.runs({"nvidia-smi", "sleep", "tail"});
        };
        if (isFollowedByWork || std::ranges::any_of(commands, isEndless)) {
            return;
        }
        finding.fix = next != commands.end()
                          ? commandBefore(script, *next, "wait")
                          : Fix{Grade::Review,
                                Text::tr("Add %1").arg(QString("wait")),
                                {insertion(script.bytes.size(), script.bytes.endsWith('\n') ? "wait\n" : "\nwait\n")}};
        // One command left running after the real work may be a server, which wait would keep alive to the limit.
        if (finding.fix && !last->inLoop && std::any_of(std::next(last), commands.rend(), [&](const Command& command) {
            return isWork(command) && !command.inBackground;
        })) {
            finding.fix->grade = Grade::Question;
        }
        if (finding.fix && !scanShell(applyEdits(script.bytes, finding.fix->edits)).runsAny({"wait"})) {
            finding.fix.reset(); // It would land in a quote or a here-document that is never closed.
        }
    }};
}

} // namespace bw
