// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::cpuBuildWithGpu()
{
    return {"cpu-build-with-gpu", Severity::Warning, Text::tr("The GPU will stay idle"), [](Inspection& job) {
        std::optional<Span> cpuBuild;
        for (const Command& whole : job.request.wantsGpus() ? job.script.body.commands : QList<Command>()) {
            const Command command{.words = programWords(job.script, whole)};
            if (command.program().startsWith("pmemd.cuda")) {
                return; // Minimising on the CPU before a GPU run is usual.
            }
            cpuBuild =
                command.runs({"pmemd", "pmemd.MPI", "sander", "sander.MPI"}) ? command.words.first().span : cpuBuild;
        }
        if (cpuBuild) {
            job.report(*cpuBuild, Text::tr("This is Amber's CPU program, but the job is charged for a GPU. Run "
                                           "pmemd.cuda, or ask for no GPU."));
        }
    }};
}

} // namespace bw
