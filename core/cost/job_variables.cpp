// SPDX-License-Identifier: GPL-3.0-or-later
#include "cost/job_variables.h"

namespace bw {

std::optional<CountVariable> countVariable(QByteArrayView name, const Quote& quote)
{
    const auto& [request, held, charge] = quote;
    const auto givenWith = [](Option option, bool isAsked, qint64 value) {
        return CountVariable{isAsked ? std::optional(value) : std::nullopt, option};
    };
    if (name == "SLURM_CPUS_PER_TASK" && (request.cpusPerTask || !request.cpusPerGpu)) {
        return givenWith(Option::CpusPerTask, request.cpusPerTask.has_value(), held.asked.cpusPerTask.value());
    }
    if (name == "SLURM_NTASKS" || name == "SLURM_NPROCS") {
        return givenWith(Option::Tasks, request.tasks || request.tasksPerNode || request.tasksPerGpu,
                         held.asked.tasks.value());
    }
    if (name == "SLURM_NTASKS_PER_NODE") {
        return givenWith(Option::TasksPerNode, request.tasksPerNode.has_value(),
                         request.tasksPerNode.value_or(Tasks()).value());
    }
    if (name == "SLURM_ARRAY_TASK_COUNT") {
        return givenWith(Option::Array, request.array.has_value(), request.runs());
    }
    if (name == "SLURM_JOB_NUM_NODES" || name == "SLURM_NNODES") {
        return CountVariable{held.nodes.value()};
    }
    return std::nullopt;
}

} // namespace bw
