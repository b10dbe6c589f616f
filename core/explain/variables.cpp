// SPDX-License-Identifier: GPL-3.0-or-later
#include "cost/job_variables.h"
#include "explain/explainer.h"

#include <QHash>

namespace bw {

Text explainVariable(const Analysis& analysis, const QByteArray& name)
{
    const Request& request = analysis.parts.first().request;
    const QString variable = u'$' + QString::fromUtf8(name);
    const auto isEmptyWithout = [&](Option option) {
        return Text::tr("%1 is empty, since the script has no %2.").arg(variable, specOf(option).flag());
    };
    if (name == analysis.profile->conventions.jobFolderVariable.toUtf8()) {
        return Text::tr("%1 is a folder for this job alone, erased when it ends.").arg(variable);
    }
    if (const auto count = countVariable(name, analysis.parts.first())) {
        return count->value ? Text::tr("Slurm sets %1 to %2.").arg(variable, QString::number(*count->value))
                            : isEmptyWithout(count->option);
    }
    if (name == "SLURM_ARRAY_TASK_ID") {
        return request.array ? Text::tr("%1 is this task's index, from %2 to %3.")
                                   .arg(variable, QString::number(request.array->firstIndex),
                                        QString::number(request.array->lastIndex))
                             : isEmptyWithout(Option::Array);
    }
    static const QHash<QByteArray, Text> described{
        {"SLURM_JOB_ID", Text::tr("%1 is the job's number.")},
        {"SLURM_JOBID", Text::tr("%1 is the job's number.")},
        {"SLURM_ARRAY_JOB_ID", Text::tr("%1 is the number that all the tasks of the array share.")},
        {"SLURM_JOB_NAME", Text::tr("%1 is the job's name.")},
        {"SLURM_SUBMIT_DIR", Text::tr("%1 is the folder where you ran sbatch.")},
        {"SLURM_JOB_NODELIST", Text::tr("%1 lists the job's nodes.")},
        {"SLURM_NODELIST", Text::tr("%1 lists the job's nodes.")},
        {"SLURM_CPUS_ON_NODE", Text::tr("%1 is the number of CPUs that the job has on this node.")},
        {"SLURM_GPUS_ON_NODE", Text::tr("%1 is the number of GPUs that the job has on this node.")},
        {"SLURM_MEM_PER_NODE", Text::tr("%1 is the memory asked for, in megabytes.")},
        {"SLURM_MEM_PER_CPU", Text::tr("%1 is the memory asked for, in megabytes.")},
        {"SLURM_PROCID", Text::tr("%1 numbers the processes that srun starts, from 0.")},
        {"SLURM_LOCALID", Text::tr("%1 numbers the processes that srun starts, from 0.")},
    };
    return name.startsWith("SLURM_")
               ? described.value(name, Text::tr("%1 comes from Slurm, if it is set.")).arg(variable)
               : Text();
}

} // namespace bw
