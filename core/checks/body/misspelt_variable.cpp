// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/spelling.h"
#include "checks/check.h"
#include "slurm/variables.h"

#include <QMap>

namespace bw {

Check checks::misspeltVariable()
{
    return {"misspelt-variable", Severity::Warning, Text::tr("Slurm sets no such variable"), [](Inspection& job) {
        static const QMap<QString, QString> otherNames{
            {"SLURM_TASK_ID", "SLURM_ARRAY_TASK_ID"},     {"SLURM_ARRAY_ID", "SLURM_ARRAY_TASK_ID"},
            {"SLURM_ARRAY_INDEX", "SLURM_ARRAY_TASK_ID"}, {"SLURM_NCPUS", "SLURM_CPUS_ON_NODE"},
            {"SLURM_CPUS", "SLURM_CPUS_ON_NODE"},         {"SLURM_NGPUS", "SLURM_GPUS_ON_NODE"},
            {"SLURM_WORKDIR", "SLURM_SUBMIT_DIR"}};
        for (const VariableUse& use : job.script.body.variables) {
            const QString name = use.name.left(2).toUpper() == "SL" ? QString::fromLatin1(use.name) : QString();
            if (name.isEmpty() || slurmVariables().contains(name) || job.script.body.assigns(use.name)
                || !job.mayReportMore()) {
                continue;
            }
            // Sites add variables of their own, so only a near miss is a mistake.
            if (const QString meant = otherNames.value(name, closestSpelling(name, slurmVariables()));
                !meant.isEmpty()) {
                job.report(use.span, Text::tr("%1 will be empty. Did you mean %2?").arg(u'$' + name, u'$' + meant))
                    .fix = replacement(use.span, meant.toUtf8());
            }
        }
    }};
}

} // namespace bw
