// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::coresUnused()
{
    return {"cores-unused", Severity::Advice, Text::tr("Will the program use these cores?"), [](Inspection& job) {
        const Script& script = job.script;
        if (job.held.asked.cpusPerTask == Cpus(1) || !job.hasBody() || job.request.wantsGpus()
            || job.profile.allocation.memoryWithCores || readsCpuCount(script)) {
            return;
        }
        const QByteArray count = QByteArray::number(job.held.asked.cpusPerTask.value());
        const auto mayUseThem = [&](const Command& command) {
            const auto isTheCount = [&](const Word& word) {
                return word.text == count || word.text.endsWith('=' + count);
            };
            return command.inBackground || command.runs({"parallel", "xargs"})
                   || std::ranges::any_of(command.words, isTheCount)
                   || std::ranges::any_of(command.assignments, [&](const Assignment& assignment) {
                return isThreadVariable(assignment.name) || isTheCount(assignment.value);
            });
        };
        if (std::ranges::none_of(script.body.commands, mayUseThem) && literalThreadCounts(script).isEmpty()
            && (launchOf(script) != Launch::Other || job.held.asked.tasks > Tasks(1))) {
            job.report({Option::CpusPerTask},
                       Text::tr("Nothing in the script tells the program that it has %1. Some programs find out by "
                                "themselves; to be sure, time a test with one core, then with two.")
                           .arg(job.held.asked.cpusPerTask));
        }
    }};
}

} // namespace bw
