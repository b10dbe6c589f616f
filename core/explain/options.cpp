// SPDX-License-Identifier: GPL-3.0-or-later
#include "explain/cost_story.h"
#include "explain/explainer.h"
#include "slurm/log_name.h"

namespace bw {
namespace {

Text explainTime(const Quote& quote)
{
    if (quote.request.time == Duration::zero()) {
        return Text::tr("Asks for no time limit; the partition's own maximum still applies.");
    }
    return Text::tr("The job may run for up to %1, and is then stopped. Only the time it really runs is charged, but a "
                    "shorter limit usually starts sooner.")
        .arg(*quote.request.time);
}

Text explainCpusPerTask(const Quote& quote)
{
    const Allocation& held = quote.allocation;
    if (cpusPerCore(quote.request, *held.node) > 1) {
        return Text::tr("Each process gets %1. A CPU here is a hardware thread, so the job has %2 in all.")
            .arg(held.asked.cpusPerTask, held.askedCores);
    }
    const Cores each(held.asked.cpusPerTask.value());
    if (held.asked.tasks > Tasks(1)) {
        return Text::tr("Each process gets %1 on its node: %2 in all.").arg(each, held.askedCores);
    }
    return each == Cores(1)
               ? Text::tr("The program gets one core.")
               : Text::tr("The program gets %1, all on one node. It must use threads to gain from them.").arg(each);
}

Text explainPadding(const Quote& quote, const Profile& profile)
{
    const Allocation& held = quote.allocation;
    return Text::joined({held.cores > held.askedCores && held.padding != Allocation::Padding::Exclusive
                             ? Text::tr("%1 raises that to %2.").arg(profile.name, *held.cores)
                             : Text(),
                         profile.allocation.memoryWithCores && held.memory
                             ? Text::tr("Memory comes with the cores: %1 in all.").arg(*held.memory)
                             : Text()});
}

Text explainMemory(const Quote& quote, const Profile& profile)
{
    const auto& [request, held, charge] = quote;
    const auto [scope, amount] = *request.memory;
    if (profile.allocation.memoryWithCores) {
        return Text::tr("%1 does not honour %2: memory follows the cores, so more memory means more cores.")
            .arg(profile.name, specOf(scope).flag());
    }
    Text asked;
    if (amount.isZero()) {
        asked = held.memory ? Text::tr("Zero means all the memory of each node: %1 in all.").arg(*held.memory)
                            : Text::tr("Zero means all the memory of each node.");
    } else if (scope == Option::Mem) {
        asked = held.nodes > Nodes(1)
                    ? Text::tr("Each node gives %1 of memory: %2 in all.").arg(amount, amount.times(held.nodes))
                    : Text::tr("The job gets %1 of memory, and is killed if it takes more.").arg(amount);
    } else if (held.memory) {
        asked = (scope == Option::MemPerCpu ? Text::tr("Each core gets %1 of memory: %2 in all.")
                                            : Text::tr("Each GPU comes with %1 of the node's memory: %2 in all."))
                    .arg(amount, *held.memory);
    } else {
        asked = specOf(scope).summary.arg(amount);
    }
    const bool countsMemory = held.partition->charge.bundleMemory && charge.coreEquivalentsAreCharged
                              && charge.includedMebibytesPerCore && charge.coreEquivalents;
    if (!countsMemory) {
        return Text::joined({asked, charge.setBy == Resource::Memory ? reasonForCharge(quote) : Text()});
    }
    const Text included = Text::mebibytes(*charge.includedMebibytesPerCore);
    return Text::joined(
        {asked, charge.setBy == Resource::Memory
                    ? Text::tr("%1 counts each %2 as a core, so the core-equivalents come to %3.")
                          .arg(profile.name, included, Text::number(*charge.coreEquivalents))
                    : Text::tr("Up to %1 for each core is included, so this costs nothing extra.").arg(included)});
}

Text explainGpus(const Quote& quote, const OptionUse& use)
{
    const Allocation& held = quote.allocation;
    if (!quote.request.wantsGpus()) {
        return use.spec->summary.arg(use.value);
    }
    const Text count = held.nodes > Nodes(1)
                           ? Text::tr("The job gets %1 in all, over %2.").arg(held.asked.gpus, held.nodes)
                           : Text::tr("The job gets %1.").arg(held.asked.gpus);
    const auto cores = coresWithOneGpu(held);
    return Text::joined(
        {count, held.gpuType != nullptr ? Text::tr("The type is %1.").arg(held.gpuType->label) : Text(),
         held.gpuShare() < 1
             ? Text::tr("That is a slice of a GPU, charged as %1 of a whole one.").arg(Text::percent(held.gpuShare()))
             : Text(),
         cores && held.partition->charge.bundleCores
             ? Text::tr("Each includes up to %1 at no extra charge.").arg(*cores)
             : Text()});
}

Text explainPlace(const Quote& quote)
{
    const Allocation& held = quote.allocation;
    const Text hardware = describeNode(*held.node, held.gpuType);
    return hardware.isEmpty() ? Text() : Text::tr("Each node there has: %1.").arg(hardware);
}

/// Empty where the table's one line says all there is to say.
Text explainWithNumbers(const Quote& quote, const OptionUse& use, const Profile& profile)
{
    const auto& [request, held, charge] = quote;
    const Text summary = use.spec->summary.arg(use.value);
    switch (use.spec->option) {
    case Option::Time:
        return explainTime(quote);
    case Option::Nodes:
        return held.nodes == Nodes(1)
                   ? Text::tr("Everything runs on one node, which is one computer of the cluster.")
                   : Text::joined(
                         {Text::tr("The job gets %1. Only a program started with srun or MPI uses more than the first.")
                              .arg(held.nodes),
                          held.padding == Allocation::Padding::WholeNodes
                              ? Text::tr("%1 charges them whole.").arg(profile.name)
                              : Text()});
    case Option::Tasks:
    case Option::TasksPerNode:
        return Text::joined(
            {held.asked.tasks == Tasks(1) ? Text::tr("The job runs one process: a single copy of your program.")
             : use.is(Option::Tasks)      ? Text::tr("The job has room for %1, which srun starts together, on %2.")
                                           .arg(held.asked.tasks, held.nodes)
                                     : Text::tr("Each node has room for %1, which srun starts together: %2 in all.")
                                           .arg(*request.tasksPerNode, held.asked.tasks),
             request.cpusPerTask ? Text() : explainPadding(quote, profile)});
    case Option::CpusPerTask:
        return Text::joined({explainCpusPerTask(quote), explainPadding(quote, profile)});
    case Option::CpusPerGpu:
        return Text::joined({summary, Text::tr("That is %1 in all.").arg(held.askedCores)});
    case Option::Mem:
    case Option::MemPerCpu:
    case Option::MemPerGpu:
        return request.memory->scope == use.spec->option ? explainMemory(quote, profile) : summary;
    case Option::Gres:
    case Option::GpusPerNode:
    case Option::Gpus:
    case Option::GpusPerTask:
        return explainGpus(quote, use);
    case Option::Array:
        return Text::joined(
            {Text::tr("Runs the script %Ln time(s), with the indices %1 to %2. Each run gets all the resources asked "
                      "for here.",
                      nullptr, request.array->tasks)
                 .arg(QString::number(request.array->firstIndex), QString::number(request.array->lastIndex)),
             request.array->atOnce ? Text::tr("At most %1 run at once.").arg(Text::integer(*request.array->atOnce))
                                   : Text()});
    case Option::Exclusive:
        return Text::joined(
            {summary, request.isExclusive() && held.cores
                          ? Text::tr("The job holds, and is charged for, all their cores: %1.").arg(*held.cores)
                          : Text()});
    case Option::Hint:
        return request.usesOneThreadPerCore()
                   ? Text::tr("Makes each CPU a whole physical core instead of a hardware thread: %1 in all.")
                         .arg(held.askedCores)
                   : summary;
    case Option::Partition:
        return Text::joined({summary, profile.findPartition(use.value) != nullptr ? explainPlace(quote) : Text()});
    case Option::Constraint:
        return Text::joined({summary, held.node->features.contains(use.value) ? explainPlace(quote) : Text()});
    case Option::Qos:
        return Text::joined({summary, held.qos != nullptr && held.qos->name == use.value && held.qos->limits.time
                                          ? Text::tr("It allows up to %1.").arg(*held.qos->limits.time)
                                          : Text()});
    case Option::Account:
        return Text::joined({summary, held.partition->accountSuffix.isEmpty()
                                          ? Text()
                                          : Text::tr("The ending %1 chooses the budget: %2.")
                                                .arg(held.partition->accountSuffix, charge.unit->name)});
    case Option::Comment:
        return Text::joined({summary, profile.questions.commentHelp});
    case Option::Output:
    case Option::Error:
        return use.value.contains(u'%')
                   ? Text::joined(
                         {summary,
                          Text::tr("For job 1234567, that is %1.").arg(logNameOf(use.value, request, "1234567"))})
                   : summary;
    default:
        return summary;
    }
}

} // namespace

Text explainOption(const Analysis& analysis, const OptionUse& use)
{
    if (!use.isValid()) {
        return Text::tr("sbatch cannot read “%1”, and refuses the script.")
            .arg(QString::fromUtf8(analysis.script.text(use.span)).simplified());
    }
    const Option option = use.spec->option;
    const OptionUse* last =
        option == Option::Other || option == Option::MailType ? &use : analysis.script.find(option, use.component);
    if (last != &use) {
        return Text::tr("This has no effect: %1 is given again on line %2, and the last one counts.")
            .arg(use.spec->flag(), QString::number(analysis.script.lineAt(last->span.begin)));
    }
    return explainWithNumbers(analysis.parts[use.component], use, *analysis.profile);
}

} // namespace bw
