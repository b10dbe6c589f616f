// SPDX-License-Identifier: GPL-3.0-or-later
#include "explain/explainer.h"
#include "script/programs.h"

#include <QHash>
#include <QRegularExpression>

namespace bw {
namespace {

QString wordsFrom(const QList<Word>& words, qsizetype first)
{
    QStringList texts;
    for (const Word& word : words.mid(first, 12)) {
        texts << QString::fromUtf8(word.text);
    }
    return texts.join(", ");
}

Text explainAssignment(const Analysis& analysis, const Assignment& assignment)
{
    const QString name = QString::fromUtf8(assignment.name);
    const QByteArray& value = assignment.value.text;
    const Cpus cpus = analysis.parts.first().allocation.asked.cpusPerTask;
    if (isThreadVariable(assignment.name)) {
        return value.contains("SLURM_CPUS_PER_TASK")
                   ? Text::tr(
                         "Tells the program how many threads to start: one for each core, whatever you ask for above.")
                   : Text::tr("Sets the program's threads to %1; each process has %2.")
                         .arg(QString::fromUtf8(value), cpus);
    }
    if (name.startsWith(u"CUDA_MPS_")) {
        return Text::tr("Gives MPS, the GPU sharing service, a folder for its own files.");
    }
    if (name == u"CUDA_VISIBLE_DEVICES") {
        return Text::tr("Chooses which GPUs the program sees. Slurm has already set this to the job's own.");
    }
    if (name == u"OMP_PLACES" || name == u"OMP_PROC_BIND") {
        return Text::tr("Keeps each thread on a core of its own.");
    }
    if (value.contains("SLURM_ARRAY_TASK_ID") && value.contains("sed ")) {
        return Text::tr("Picks this task's own line of the list, and calls it $%1.").arg(name);
    }
    return Text::tr("Sets the variable %1.").arg(name);
}

Text explainLauncher(const Analysis& analysis, const Command& launcher)
{
    const Allocation& held = analysis.total.allocation;
    if (!launcher.runs({"srun"})) {
        return Text::tr("%1 starts the MPI processes; the job has room for %2.")
            .arg(QString::fromUtf8(launcher.program()), held.asked.tasks);
    }
    const LauncherCall call = readLauncher(analysis.script.bytes, launcher, analysis.script.release);
    const OptionUse* tasks = call.find(Option::Tasks);
    const OptionUse* perNode = call.find(Option::TasksPerNode);
    if (perNode != nullptr && perNode->value == u"1") {
        return Text::tr("srun runs the command once on each node.");
    }
    const auto count = tasks != nullptr ? parseInteger(tasks->value) : std::nullopt;
    std::vector<Text> parts{count ? Text::tr("srun starts %1.").arg(Tasks(*count))
                                  : Text::tr("srun starts %1 on %2.").arg(held.asked.tasks, held.nodes)};
    for (const OptionUse& use : call.options) {
        if (use.is(Option::CpusPerTask)) {
            parts.push_back(Text::tr("It is told the cores for each process again, since some releases of srun do not "
                                     "take them from the job."));
        } else if (use.spec != nullptr && !(use.is(Option::Tasks) && count)) {
            parts.push_back(use.is(Option::Exclusive) ? Text::tr("The step keeps its cores to itself.")
                                                      : use.spec->summary.arg(use.value));
        }
    }
    for (const Word& word : launcher.words.mid(1, call.programIndex - 1)) {
        if (word.text.startsWith("--mpi")) {
            parts.push_back(Text::tr("--mpi says how the processes find one another."));
        } else if (word.text.startsWith("--cpu-bind") || word.text.startsWith("--cpu_bind")) {
            parts.push_back(Text::tr("--cpu-bind ties each process to particular cores."));
        } else if (word.text == "--exact") {
            parts.push_back(
                Text::tr("--exact gives the step only what it asks for, so that others can run beside it."));
        }
    }
    return Text::joined(std::move(parts));
}

Text explainEnvironment(const Command& command)
{
    if (command.runs({"module", "ml"})) {
        if (command.hasWord("purge") || command.hasWord("reset")) {
            return Text::tr(
                "Unloads the software modules of your login shell, so that the job always starts the same.");
        }
        const qsizetype first = command.hasWord("load") || command.hasWord("add") ? 2 : command.runs({"ml"}) ? 1 : 0;
        return first > 0 ? Text::tr("Makes this software available: %1.").arg(wordsFrom(command.words, first))
                         : Text::tr("Lists or changes the software modules.");
    }
    if (command.runs({"source", "."}) && command.words.size() > 1) {
        return command.words[1].text.endsWith("activate")
                   ? Text::tr("Activates a Python environment, so that python finds its packages.")
                   : Text::tr("Reads settings from %1.").arg(QString::fromUtf8(command.words[1].text));
    }
    if (command.runs({"conda", "mamba", "micromamba"}) && !command.hasWord("run")) {
        return Text::tr("Sets up or switches a Conda environment.");
    }
    if (command.runs({"virtualenv"}) || command.hasWord("venv")) {
        return Text::tr("Creates an empty Python environment.");
    }
    if (command.runs({"pip", "pip3"})) {
        return command.hasWord("--no-index")
                   ? Text::tr("Installs Python packages from the cluster's own copies, with no need for the internet.")
                   : Text::tr("Runs pip, which fetches Python packages from the internet.");
    }
    if (command.runs({"apptainer", "singularity"})) {
        return Text::tr("Runs a program inside a container.");
    }
    return command.runs({"nvidia-cuda-mps-control"})
               ? Text::tr("Controls MPS, which lets several processes share a GPU efficiently. Together they must fit "
                          "in its memory.")
               : Text();
}

Text explainProgram(const Analysis& analysis, const Command& command)
{
    if (const Text environment = explainEnvironment(command); !environment.isEmpty()) {
        return environment;
    }
    const QString program = QString::fromUtf8(command.program());
    const QByteArray jobFolder = analysis.profile->conventions.jobFolderVariable.toUtf8();
    if (command.runs({"cp", "rsync", "mv", "tar"})) {
        const QByteArray& target = command.words.last().text;
        return !jobFolder.isEmpty() && (target.contains(jobFolder) || target == "$DATA")
                   ? Text::tr("Copies data to the job's own fast storage, which spares the shared file system.")
                   : Text::tr("Copies, moves or unpacks files.");
    }
    if (command.runs({"trap"})) {
        return command.words.size() > 1 && command.words[1].text.contains("cp ")
                   ? Text::tr("Copies the results back when the script ends, even after a failure, since the job's own "
                              "storage is then erased.")
                   : Text::tr("Sets a command to run when the script ends or gets a signal.");
    }
    static const QHash<QString, Text> plain{
        {"cd", Text::tr("Changes the working folder.")},
        {"mkdir", Text::tr("Creates a folder.")},
        {"echo", Text::tr("Prints a line, which goes to the log unless it is sent elsewhere.")},
        {"set", Text::tr("Changes how the shell behaves; with -e, the script stops at the first failure.")},
        {"wait", Text::tr("Waits for the commands started with &. Without it the job would end and kill them.")},
        {"sleep", Text::tr("Does nothing for a while; the job is charged all the same.")},
        {"nvidia-smi", Text::tr("Prints the state of the job's GPUs.")},
        {"parallel", Text::tr("GNU Parallel runs many small commands, several at a time.")},
        {"export", Text::tr("Passes a variable on to the programs that the script starts.")},
    };
    static const QRegularExpression interpreter(R"(^(python[\d.]*|Rscript|julia|perl)$)");
    if (const Word file = command.words.value(1);
        program.contains(interpreter) && file.baseName().contains('.') && !file.text.startsWith('-')) {
        return Text::tr("Runs your program, %1, with %2.").arg(QString::fromUtf8(file.text), program);
    }
    return plain.value(program, isHousekeeping(command) ? Text::tr("Runs %1, an ordinary shell command.").arg(program)
                                                        : Text::tr("Runs your program, %1.").arg(program));
}

} // namespace

Text explainCommand(const Analysis& analysis, const Command& command)
{
    if (analysis.script.isCommandLine && &command == &analysis.script.body.commands.first()) {
        return command.runs({"sbatch"}) ? Text::tr("Submits a script. These options win over its own directives.")
               : command.runs({"salloc"}) || command.hasWord("--pty")
                   ? Text::tr("Waits for the resources, then gives you a shell to use them from. They are charged "
                              "until you type exit.")
                   : Text::tr("Waits for the resources, then runs the command on them.");
    }
    if (logsUsage(command)) {
        return Text::tr("Records the job's use of this node every 30 seconds, in files that Review opens. The lines "
                        "down to USAGE are the recorder, which stops with the script.");
    }
    std::vector<Text> parts;
    for (const Assignment& assignment : command.assignments.mid(0, 6)) {
        parts.push_back(explainAssignment(analysis, assignment));
    }
    if (const auto launcher = launcherIn(command)) {
        parts.push_back(explainLauncher(analysis, *launcher));
    }
    const Command program{.words = programWords(analysis.script, command)};
    if (!program.words.isEmpty()
        && (command.assignments.isEmpty() || !program.runs({"export", "local", "declare", "readonly"}))) {
        parts.push_back(explainProgram(analysis, program));
    }
    parts.push_back(command.inBackground && !command.piped
                        ? Text::tr("With &, the script goes on at once, while this runs in the background.")
                        : Text());
    return Text::joined(std::move(parts));
}

} // namespace bw
