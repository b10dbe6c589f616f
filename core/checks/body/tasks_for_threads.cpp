// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::tasksForThreads()
{
    return {"tasks-for-threads", Severity::Warning, Text::tr("--ntasks where --cpus-per-task is meant"),
            [](Inspection& job) {
        const Script& script = job.script;
        const Shape& asked = job.held.asked;
        if (asked.tasks == Tasks(1) || asked.cpusPerTask > Cpus(1) || asked.nodes > Nodes(1) || !job.hasBody()
            || job.hasFinding("mpi-without-launcher")) {
            return;
        }
        const Launch launch = launchOf(script);
        const QList<ThreadCount> counts = literalThreadCounts(script);
        const auto matching = std::ranges::find(counts, asked.cpus, &ThreadCount::threads);
        const bool readsTasks = script.body.uses("SLURM_NTASKS") || script.body.uses("SLURM_NPROCS")
                                || script.body.uses("SLURM_NTASKS_PER_NODE");
        const QList<Option> options{Option::Tasks, Option::TasksPerNode};
        const auto fix = [&](Grade grade) {
            return readsTasks ? std::nullopt
                              : job.grantKeepingMemory({.tasks = Tasks(1), .coresPerTask = job.held.askedCores}, grade);
        };
        if (launch == Launch::Srun && matching != counts.end()) {
            job.report(matching->span, Text::tr("srun starts %1, each a full copy of the program on one core. For one "
                                                "program with threads, ask for one process with several cores.")
                                           .arg(asked.tasks))
                .fix = fix(Grade::Question);
        } else if (launch == Launch::None && !job.profile.conventions.alwaysTasksPerNode) {
            // On one node the cores are there to be used, whatever they were called.
            const bool isOnOneNode = job.request.tasksPerNode
                                     || (job.request.nodes && job.request.nodes->most == Nodes(1))
                                     || job.held.limits().nodes == Nodes(1);
            const bool usesThem = matching != counts.end() || readsTasks || script.body.uses("SLURM_CPUS_ON_NODE")
                                  || std::ranges::any_of(script.body.commands, &Command::inBackground);
            if (isOnOneNode && usesThem) {
                return;
            }
            Finding& finding = job.report(
                options,
                Text::tr("The job has room for %1, but nothing starts them, and Slurm may put them on different nodes. "
                         "A program with threads needs --cpus-per-task; an MPI program needs srun.")
                    .arg(asked.tasks));
            finding.severity = isOnOneNode ? Severity::Advice : Severity::Warning;
            finding.fix = fix(usesThem || readsCpuCount(script) ? Grade::Review : Grade::Question);
        }
    }};
}

} // namespace bw
