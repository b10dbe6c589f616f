// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "cost/job_variables.h"

namespace bw {

Check checks::unsetVariable()
{
    return {"unset-variable", Severity::Warning, Text::tr("This variable will be empty"), [](Inspection& job) {
        const Script& script = job.script;
        const auto firstBareUse = [&](const QByteArray& name) -> std::optional<Span> {
            // ${NAME:-1} and its kin allow for it.
            const auto hasDefault = [&](const VariableUse& use) {
                return script.bytes[use.span.begin - 1] == '{' && use.span.end < script.bytes.size()
                       && QByteArrayView(":-+=").contains(script.bytes[use.span.end]);
            };
            const auto use = std::ranges::find(script.body.variables, name, &VariableUse::name);
            const bool isTested = use != script.body.variables.end()
                                  && script.text(script.line(script.lineAt(use->span.begin)).span).contains("[ -");
            return use == script.body.variables.end() || hasDefault(*use) || isTested || script.body.assigns(name)
                       ? std::nullopt
                       : std::optional(use->span);
        };
        if (!job.hasBody() || !job.isFullyRead()) {
            return;
        }
        const Text unasked = Text::tr("%1 is empty, since the script has no %2.");
        const auto cpus = countVariable("SLURM_CPUS_PER_TASK", job.quote);
        if (const auto use = firstBareUse("SLURM_CPUS_PER_TASK"); use && cpus && !cpus->value) {
            job.report(*use, unasked.arg(QString("$SLURM_CPUS_PER_TASK"), specOf(Option::CpusPerTask).flag())).fix =
                job.hasFinding("tasks-for-threads") || job.held.padding != Allocation::Padding::None
                    ? std::nullopt
                    : job.grant({.words = {{Option::CpusPerTask, "1"}}});
        }
        if (const auto use = firstBareUse("SLURM_ARRAY_TASK_ID"); use && !job.request.array) {
            job.report(*use, Text::joined({unasked.arg(QString("$SLURM_ARRAY_TASK_ID"), specOf(Option::Array).flag()),
                                           Text::tr("That is fine if you give it on the sbatch command line.")}))
                .severity = Severity::Advice;
        }
        for (const auto& [name, option] :
             {std::pair("SLURM_MEM_PER_CPU", Option::MemPerCpu), std::pair("SLURM_MEM_PER_NODE", Option::Mem)}) {
            if (const auto use = firstBareUse(name); use && job.request.memory && job.request.memory->scope != option) {
                job.report(*use, unasked.arg(u'$' + QString(name), specOf(option).flag()));
            }
        }
        const QString& own = job.profile.conventions.jobFolderVariable;
        if (const auto use = firstBareUse("SLURM_TMPDIR"); use && !own.isEmpty() && own != u"SLURM_TMPDIR") {
            job.report(*use, Text::tr("On %1, the job's own folder is in %2.").arg(job.profile.name, u'$' + own)).fix =
                replacement(*use, own.toUtf8(), Grade::Review);
        }
    }};
}

} // namespace bw
