// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "script/script.h"

// What the commands of a job script mean for its resources.
namespace bw {

/// The wizard's sampler of CPU, memory and GPU use.
bool logsUsage(const Command& command);

/// Shell built-ins, file handling and environment set-up: not the work that the job is for.
bool isHousekeeping(const Command& command);

bool loadsModules(const Command& command);

/// The words of the program itself, after srun, time and other wrappers with their options.
QList<Word> programWords(const Script& script, const Command& command);

/// Whether these words are a well-known MPI program, or one that is named like one.
bool isMpiProgram(const QList<Word>& words);

/// The srun, mpirun or mpiexec in a command, from its own name on; nothing where it has none.
std::optional<Command> launcherIn(const Command& command);

/// How the body starts processes across the allocation.
enum class Launch {
    None,
    OneProcess, ///< Only through srun --ntasks=1.
    Srun,
    Other, ///< mpirun, or a program that starts its own.
};
Launch launchOf(const Script& script);

/// Every srun in the body, with its options.
QList<LauncherCall> srunCalls(const Script& script);

bool isThreadVariable(QByteArrayView name);
/// Whether the body reads the number of CPUs from Slurm or from the node.
bool readsCpuCount(const Script& script);

/// Whether the body names amounts of memory, or computes with the number of cores, so that a smaller job may break it.
bool sizesItself(const Script& script);

/// Whether the body divides a task's cores among ranks or steps of its own, which fewer cores may not hold.
bool dividesCores(const Script& script);

/// Whether the body picks GPUs by number or says how many to use, so that fewer may break it.
bool countsGpus(const Script& script);

/// Whether the body starts several programs side by side.
bool runsSideBySide(const Script& script);

/// The numbers of processes that are written out after srun -n or mpirun -np.
QList<Word> literalTaskCounts(const Script& script);

/// A number of threads that is written out, such as OMP_NUM_THREADS=4 or --threads 4.
struct ThreadCount {
    Cpus threads;
    Span span; ///< Of the number.
    const Command* command = nullptr;
    bool isVariable = false; ///< A thread variable, which holds for every later command.
};
QList<ThreadCount> literalThreadCounts(const Script& script);

/// What to write in place of such a number.
constexpr QByteArrayView cpusPerTaskVariable = "\"$SLURM_CPUS_PER_TASK\"";
constexpr QByteArrayView tasksVariable = "\"$SLURM_NTASKS\"";

} // namespace bw
