// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::gromacsLaunch()
{
    return {"gromacs-launch", Severity::Warning, Text::tr("GROMACS does not match the request"), [](Inspection& job) {
        const Allocation& held = job.held;
        for (const Command& whole :
             job.script.bytes.contains("gmx") && job.hasBody() ? job.script.body.commands : QList<Command>()) {
            const Command command{.words = programWords(job.script, whole)};
            if (!command.program().startsWith("gmx") || command.words.size() < 2) {
                continue;
            }
            const Span program = command.words.first().span;
            const auto threads = std::ranges::find(command.words, "-nt", &Word::text);
            const Cpus count(command.words.end() - threads > 1 ? std::next(threads)->text.toInt() : 0);
            const auto launcher = launcherIn(whole);
            const bool startsCopies = launcher && held.asked.tasks > Tasks(1)
                                      && launchOf(job.script) != Launch::OneProcess && !whole.inBackground;
            if (command.words[1].text == "grompp"
                && (held.nodes > Nodes(1) || held.askedCores > Cores(1) || job.request.wantsGpus())) {
                job.report(whole.span, Text::tr("grompp uses one core while the rest of the job waits, and a mistake "
                                                "in it costs your turn in the queue. Run it before you submit."))
                    .severity = Severity::Advice;
            } else if (command.words[1].text != "mdrun" || isMpiProgram(command.words)) {
                continue;
            } else if (startsCopies || held.nodes > Nodes(1)) {
                job.report(program, Text::tr("This build of GROMACS has no MPI: it stays on one node, and a launcher "
                                             "only starts copies of it. Use gmx_mpi with srun."));
            } else if (!count.isZero() && count != held.asked.cpus && !whole.inBackground) {
                job.report(std::next(threads)->span, Text::tr("-nt gives GROMACS %1 threads, but the job has %2.")
                                                         .arg(Text::integer(count.value()), held.asked.cpus))
                    .fix = held.asked.tasks == Tasks(1) && job.request.cpusPerTask
                               ? std::optional(replacement(std::next(threads)->span, cpusPerTaskVariable.toByteArray(),
                                                           Grade::Review))
                               : std::nullopt;
            }
        }
    }};
}

} // namespace bw
