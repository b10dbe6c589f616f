// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "profile/profile.h"

namespace bw {

enum class TaskType { Serial, Multithreaded, Mpi, Hybrid, Gpu, Array, Interactive };

struct TaskTypeInfo {
    TaskType type;
    QString key;
    Text name;
    Text description;
};
const QList<TaskTypeInfo>& taskTypes();

/// Three plain questions about a program; an absent answer is "I don't know".
struct ProgramTraits {
    std::optional<bool> usesGpu;
    std::optional<bool> usesMpi;
    std::optional<bool> usesThreads;
};
/// Whatever is not known to be there is left out, so pure doubt lands on a one-core test.
TaskType typeFor(const ProgramTraits& traits);

/// What the user told the wizard. Whatever is absent or empty gets a default.
struct Answers {
    enum class Python { None, Existing, Build };

    TaskType type = TaskType::Serial;
    bool withThreads = false; ///< For an array.
    bool withGpu = false;     ///< For an array or an interactive job.

    QString account;
    QString partition;
    QString qos;
    QString licences;
    QMap<QString, QString> comment;

    std::optional<Tasks> tasks;
    std::optional<Nodes> nodes;
    std::optional<Cores> coresPerTask;
    std::optional<Gpus> gpusPerNode;
    QString gpuType;
    bool processPerGpu = false;
    std::optional<MemoryRequest> memory; ///< Mem is for each node; MemPerCpu is for each physical core.
    std::optional<Duration> time;
    QString array;

    QString jobName;
    QString modules;
    Python python = Python::None;
    QString pythonPath; ///< The environment's folder, or the requirements to build one from.
    QString command;    ///< Shell text; every other field is a plain value.
    QString inputList;
    QString stagedInput;
    bool resultsOnJobFolder = false;
    bool mps = false;
    bool logsUsage = false;
    QString logName;
    QString email;

    bool needsGpu() const
    {
        return type == TaskType::Gpu || (withGpu && (type == TaskType::Array || type == TaskType::Interactive));
    }
    bool usesMpi() const { return type == TaskType::Mpi || type == TaskType::Hybrid; }
    bool usesThreads() const
    {
        return type == TaskType::Multithreaded || type == TaskType::Hybrid || (withThreads && type == TaskType::Array);
    }
};

/// The wizard's questions, page by page.
enum class Field {
    Type,
    Account,
    Partition,
    Qos,
    Licences,
    Comment,
    Tasks,
    Nodes,
    Cores,
    Gpus,
    GpuType,
    ProcessPerGpu,
    Memory,
    Time,
    Array,
    JobName,
    Modules,
    Python,
    Command,
    InputList,
    Staging,
    Mps,
    UsageLog,
    LogName,
    Email,
};

struct Problem {
    Field field;
    Text message;
};

} // namespace bw
