// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compose/answers.h"

namespace bw::test {

/// The seven types, and the ways in which people combine them.
inline QList<std::pair<QString, Answers>> wizardCases()
{
    QList<std::pair<QString, Answers>> cases;
    for (const TaskTypeInfo& info : taskTypes()) {
        cases.append({info.key, {.type = info.type}});
    }
    cases.append({"threaded array", {.type = TaskType::Array, .withThreads = true, .inputList = "inputs.txt"}});
    cases.append({"GPU array", {.type = TaskType::Array, .withGpu = true}});
    cases.append({"interactive GPU", {.type = TaskType::Interactive, .withGpu = true}});
    cases.append({"a process for each GPU", {.type = TaskType::Gpu, .gpusPerNode = Gpus(2), .processPerGpu = true}});
    cases.append({"multi-node GPU", {.type = TaskType::Gpu, .nodes = Nodes(2), .gpusPerNode = Gpus(4)}});
    cases.append({"large MPI", {.type = TaskType::Mpi, .tasks = Tasks(128), .nodes = Nodes(4)}});
    cases.append({"everything",
                  {.type = TaskType::Gpu,
                   .time = std::chrono::hours(30),
                   .jobName = "첫 \"job\" #1",
                   .modules = "gcc/12.3 cuda",
                   .python = Answers::Python::Existing,
                   .pythonPath = "~/my env",
                   .stagedInput = "data set",
                   .resultsOnJobFolder = true,
                   .mps = true,
                   .email = "someone@example.org"}});
    return cases;
}

} // namespace bw::test
