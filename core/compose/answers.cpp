// SPDX-License-Identifier: GPL-3.0-or-later
#include "compose/answers.h"

namespace bw {

const QList<TaskTypeInfo>& taskTypes()
{
    static const QList<TaskTypeInfo> types{
        {TaskType::Serial, "serial", Text::tr("Serial"),
         Text::tr("One program on one core, like most Python and R scripts.")},
        {TaskType::Multithreaded, "multithreaded", Text::tr("Multithreaded"),
         Text::tr("One program that uses several cores of one node.")},
        {TaskType::Mpi, "mpi", Text::tr("MPI"), Text::tr("Many processes that work together, across nodes if needed.")},
        {TaskType::Hybrid, "hybrid", Text::tr("Hybrid"), Text::tr("MPI processes that each use several cores.")},
        {TaskType::Gpu, "gpu", Text::tr("GPU"), Text::tr("A program that computes on one or more graphics cards.")},
        {TaskType::Array, "array", Text::tr("Array"), Text::tr("The same program many times, each on its own input.")},
        {TaskType::Interactive, "interactive", Text::tr("Interactive"),
         Text::tr("A shell on a compute node, to try things by hand.")},
    };
    return types;
}

TaskType typeFor(const ProgramTraits& traits)
{
    if (traits.usesGpu == true) {
        return TaskType::Gpu;
    }
    if (traits.usesMpi == true) {
        return traits.usesThreads == true ? TaskType::Hybrid : TaskType::Mpi;
    }
    return traits.usesThreads == true ? TaskType::Multithreaded : TaskType::Serial;
}

} // namespace bw
