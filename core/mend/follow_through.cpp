// SPDX-License-Identifier: GPL-3.0-or-later
#include "mend/follow_through.h"

#include "mend/writer.h"
#include "script/programs.h"

namespace bw {
namespace {

/// More threads than cores crawl, and a step that asks for more than the job has is refused.
void followCoresDown(const Script& script, const Request& wanted, QList<TextEdit>& edits)
{
    const Request& current = script.components.first();
    if (!wanted.cpusPerTask || !current.cpusPerTask || *wanted.cpusPerTask >= *current.cpusPerTask) {
        return;
    }
    for (const ThreadCount& count : literalThreadCounts(script)) {
        if (count.threads > *wanted.cpusPerTask) {
            edits.append({count.span, cpusPerTaskVariable.toByteArray()});
        }
    }
    for (const Command& command : script.body.commands) {
        for (const auto& [name, value] : command.assignments) {
            if (name == "SRUN_CPUS_PER_TASK" && value.text.toInt() > wanted.cpusPerTask->value()) {
                edits.append({value.span, cpusPerTaskVariable.toByteArray()});
            }
        }
    }
    for (const LauncherCall& call : srunCalls(script)) {
        const OptionUse* cpus = call.find(Option::CpusPerTask);
        if (cpus != nullptr && !cpus->valueSpan.isEmpty() && parseInteger(cpus->value) > wanted.cpusPerTask->value()) {
            edits.append({cpus->valueSpan, cpusPerTaskVariable.toByteArray()});
        }
    }
}

std::optional<Tasks> tasksNamedIn(const Request& request)
{
    return request.tasks || !request.tasksPerNode
               ? request.tasks
               : request.tasksPerNode->times(request.nodes.value_or(NodeRange{Nodes(1), Nodes(1)}).least);
}

/// A launcher that asks for more processes than the job has is refused.
void followTasksDown(const Script& script, const Request& wanted, QList<TextEdit>& edits)
{
    const auto tasks = tasksNamedIn(wanted);
    if (!tasks || tasks >= tasksNamedIn(script.components.first())) {
        return;
    }
    for (const Word& count : literalTaskCounts(script)) {
        if (Tasks(count.text.toInt()) > *tasks) {
            edits.append({count.span, tasksVariable.toByteArray()});
        }
    }
    for (const LauncherCall& call : wanted.nodes ? srunCalls(script) : QList<LauncherCall>()) {
        if (const OptionUse* nodes = call.find(Option::Nodes);
            nodes != nullptr && parseInteger(nodes->value) > wanted.nodes->least.value()) {
            edits.append({nodes->valueSpan, "\"$SLURM_JOB_NUM_NODES\""});
        }
    }
}

/// A step that repeats the job's own memory or time would otherwise keep the old limit.
void followLimits(const Script& script, const LauncherCall& call, const Request& wanted, QList<TextEdit>& edits)
{
    const QMap<Option, QString> before = script.components.first().options();
    const QMap<Option, QString> after = wanted.options();
    for (const Option option : {Option::Mem, Option::MemPerCpu, Option::Time}) {
        const OptionUse* use = call.find(option);
        if (use == nullptr || !before.contains(option) || before[option] == after.value(option)
            || !use->spec->accepts(use->value, script.release)) {
            continue;
        }
        Request step;
        step.set(option, use->value);
        if (step.options().value(option) == before[option]) {
            edits << (after.contains(option) ? TextEdit{use->valueSpan, after[option].toUtf8()}
                                             : removeOption(script, *use));
        }
    }
}

/// A step may ask for no more GPUs than the job has, and for no other type.
void followGpus(const Script& script, const LauncherCall& call, const Request& wanted, QList<TextEdit>& edits)
{
    const Request& current = script.components.first();
    const auto gpusOf = [](const Request& request) { return request.gpus ? request.gpus : request.gpusOnEachNode(); };
    const auto has = gpusOf(wanted);
    for (const OptionUse& use : has&& has != gpusOf(current) ? call.options : QList<OptionUse>()) {
        const Option option = use.spec != nullptr ? use.spec->option : Option::Other;
        const bool isCount = option == Option::Gpus || option == Option::GpusPerNode || option == Option::GpusPerTask;
        const auto gres = option == Option::Gres ? parseGres(use.value) : std::nullopt;
        const auto asked = gres ? std::optional(gres->gpus) : isCount ? parseGpus(use.value) : std::nullopt;
        if (!asked || asked->count.isZero()) {
            continue;
        }
        const Gpus most = option == Option::Gpus && !wanted.gpus
                              ? has->count.times(wanted.nodes.value_or(NodeRange{Nodes(1), Nodes(1)}).least)
                              : has->count;
        if (const GpuRequest fitted{std::min(asked->count, most), asked->type.isEmpty() ? QString() : has->type};
            fitted != *asked) {
            edits.append({use.valueSpan,
                          quotedForShell(gres ? formatGres({fitted, gres->others}) : formatGpus(fitted)).toUtf8()});
        }
    }
}

} // namespace

QList<TextEdit> editsThatFollow(const Script& script, const Request& wanted)
{
    QList<TextEdit> edits;
    followCoresDown(script, wanted, edits);
    followTasksDown(script, wanted, edits);
    for (const LauncherCall& call : srunCalls(script)) {
        followLimits(script, call, wanted, edits);
        followGpus(script, call, wanted, edits);
    }
    return edits;
}

} // namespace bw
