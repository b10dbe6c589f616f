// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::preferSrun()
{
    return {"prefer-srun", Severity::Advice, Text::tr("Prefer srun to mpirun"), [](Inspection& job) {
        for (const Command& command : job.held.nodes > Nodes(1) ? job.script.body.commands : QList<Command>()) {
            const auto launcher = launcherIn(command);
            const QList<Word> program =
                launcher && !launcher->runs({"srun"}) ? programWords(job.script, command) : QList<Word>();
            if (program.isEmpty()) {
                continue;
            }
            const Span call{launcher->words.first().span.begin, program.first().span.begin};
            const QByteArrayList words = job.script.text(call).simplified().split(' ');
            const bool startsAllTasks =
                words.size() == 1
                || (words.size() == 3 && words[1].startsWith("-n")
                    && (words[2].contains("SLURM_NTASKS") || words[2].toLongLong() == job.held.asked.tasks.value()));
            // An MPI that the user built may not work with srun.
            job.report(launcher->words.first().span,
                       Text::tr("%1 advises srun on several nodes: it places the processes as Slurm planned, and seff "
                                "then sees them all.")
                           .arg(job.profile.name))
                .fix = startsAllTasks
                           ? std::optional(Fix{Grade::Question, Text::tr("Start it with srun"), {{call, "srun "}}})
                           : std::nullopt;
        }
    }, Check::SiteMustEnable};
}

} // namespace bw
