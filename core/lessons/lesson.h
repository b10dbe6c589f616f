// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "profile/profile.h"

// A lesson, as docs/lessons.md describes it.
namespace bw {

constexpr int lessonFormat = 1;

/// What the model knows of the program that a lesson's script runs.
struct Program {
    enum class Parallelism { None, Threads, Mpi, Hybrid };
    struct GpuWork {
        Duration time{}; ///< On whole GPUs, with as many as it can use.
        double use = 1;  ///< Of a whole GPU.
        Memory memory;
        Gpus count{1};
    };

    QByteArray command; ///< Empty in an interactive session, where the user types it.
    Duration work{};    ///< On one core, for one input.
    Parallelism parallelism = Parallelism::None;
    double parallelShare = 1;
    std::optional<Cpus> threads; ///< Unless it is told; absent is one for each CPU that it sees.
    QByteArray threadsVariable;
    QByteArray threadsOption;
    Memory memory;
    Memory memoryPerProcess;
    qint64 inputs = 0;
    std::optional<GpuWork> gpu;

    bool isInteractive() const { return command.isEmpty(); }
    bool usesMpi() const { return parallelism == Parallelism::Mpi || parallelism == Parallelism::Hybrid; }
    /// Otherwise each process does the whole work over again.
    bool sharesWorkAmong(Tasks processes) const
    {
        return usesMpi() || (gpu && processes.value() <= gpu->count.value());
    }
    bool usesThreads() const { return parallelism == Parallelism::Threads || parallelism == Parallelism::Hybrid; }
};

/// What a run must achieve besides finishing its work.
struct Goal {
    std::optional<double> mostCharge;
    std::optional<Duration> mostElapsed;
    std::optional<Duration> mostTimeLimit;
    std::optional<double> leastCpuUse;
    std::optional<double> leastGpuUse;
    bool isArray = false;
    QStringList without; ///< Ids of checks.
};

struct Lesson {
    enum class View { Totals, Timeline, Seff };

    QString id;
    Text title;
    Text story;
    ProfilePointer profile;
    QByteArray script;
    Program program;
    Goal goal;
    View firstView = View::Totals;
    QList<Text> hints;
    QByteArray answer;
    Text why;
};

/// Strict: a mistake is reported with its file, line and key. A lesson that names no cluster takes the given one.
Result<Lesson> loadLesson(const QByteArray& yaml, const QString& fileName, const ProfilePointer& ofWorkshop = {});
bool looksLikeLesson(const QByteArray& bytes);

} // namespace bw
