// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::srunDropsCores()
{
    return {"srun-drops-cores", Severity::Warning, Text::tr("srun does not pass the cores on"), [](Inspection& job) {
        const Script& script = job.script;
        const bool isAffected = script.release >= Release{2205} && script.release < Release{2311};
        if (!isAffected || job.request.cpusPerTask <= Cpus(1) || !job.hasBody()
            || script.body.assigns("SRUN_CPUS_PER_TASK")) {
            return;
        }
        for (const Command& command : script.body.commands) {
            if (const auto launcher = launcherIn(command);
                launcher && launcher->runs({"srun"})
                && readLauncher(script.bytes, *launcher, script.release).find(Option::CpusPerTask) == nullptr) {
                const Span name = launcher->words.first().span;
                job.report(name, Text::tr("In this release of Slurm, srun does not take --cpus-per-task from the job, "
                                          "so each process may get one core instead of %1.")
                                     .arg(*job.request.cpusPerTask))
                    .fix = replacement(
                    name, script.text(name) + " --cpus-per-task=" + cpusPerTaskVariable.toByteArray(), Grade::Review);
            }
        }
    }};
}

} // namespace bw
