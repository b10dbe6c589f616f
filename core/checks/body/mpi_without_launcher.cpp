// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::mpiWithoutLauncher()
{
    return {"mpi-without-launcher", Severity::Warning, Text::tr("An MPI program without srun"), [](Inspection& job) {
        if (job.held.asked.tasks == Tasks(1) || !job.hasBody() || launchOf(job.script) != Launch::None) {
            return;
        }
        for (const Command& command : job.script.body.commands) {
            if (isMpiProgram(programWords(job.script, command))) {
                const Span program = programWords(job.script, command).first().span;
                job.report(
                       program,
                       Text::tr("Started like this, the program runs as one process, although the job has room for %1.")
                           .arg(job.held.asked.tasks))
                    .fix =
                    command.inBackground
                        ? std::nullopt
                        : std::optional(
                              Fix{Grade::Review, Text::tr("Start it with srun"), {insertion(program.begin, "srun ")}});
            }
        }
    }};
}

} // namespace bw
