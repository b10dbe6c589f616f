// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {
namespace {

/// The commands that run at the same time as this one: its pipeline, and what is in the background around it.
std::pair<const Command*, const Command*> companionsOf(const QList<Command>& commands, const Command* command)
{
    const auto runsOn = [](const Command* earlier) {
        return earlier->piped || earlier->inBackground || earlier->inSubstitution;
    };
    const Command* first = command;
    const Command* last = command;
    while (first != commands.constData() && runsOn(first - 1)) {
        --first;
    }
    while (last != &commands.constLast() && (runsOn(last) || (last + 1)->inSubstitution)) {
        ++last;
    }
    return {first, last};
}

/// Whether the counts may well add up to the cores, so that a small one is deliberate.
bool mayFillTheCores(const Script& script, const QList<ThreadCount>& counts, Cpus cpus)
{
    const QList<Command>& commands = script.body.commands;
    if (readsCpuCount(script) || script.body.runsAny({"parallel", "xargs"})
        || std::ranges::any_of(commands,
                               [](const Command& command) { return command.inBackground && command.inLoop; })) {
        return true;
    }
    Cpus byDefault(1);
    for (const ThreadCount& count : counts) {
        byDefault = count.isVariable ? std::max(byDefault, count.threads) : byDefault;
    }
    // So many workers with so many threads each.
    const auto multipliesUp = [&](const Word& word) {
        return byDefault > Cpus(1) && byDefault * word.text.mid(word.text.indexOf('=') + 1).toInt() == cpus;
    };
    if (std::ranges::any_of(commands, [&](const Command& command) {
        return !isHousekeeping(command) && std::ranges::any_of(command.words, multipliesUp);
    })) {
        return true;
    }
    for (const Command* command = commands.constData(); command != commands.constData() + commands.size(); ++command) {
        const auto [first, last] = companionsOf(commands, command);
        Cpus together;
        for (command = first; command <= last; ++command) {
            const auto own = std::ranges::lower_bound(counts, command, {}, &ThreadCount::command);
            const bool hasOwn =
                own != counts.end() && own->command == command && (!own->isVariable || !isHousekeeping(*command));
            together = together
                       + (hasOwn                     ? (own->isVariable ? own->threads : own->threads.times(byDefault))
                          : isHousekeeping(*command) ? Cpus()
                                                     : byDefault);
        }
        command = last;
        // In samtools and its kin, -@ counts the threads beyond the first.
        if (together + Cpus(last->hasWord("-@") ? 1 : 0) >= cpus) {
            return true;
        }
    }
    return false;
}

} // namespace

Check checks::threadCount()
{
    return {"thread-count", Severity::Warning, Text::tr("The threads do not match the cores"), [](Inspection& job) {
        const Allocation& held = job.held;
        if (!job.hasBody() || !held.cores || !job.isFullyRead()) {
            return;
        }
        const Launch launch = launchOf(job.script);
        const Cpus onANode = Cpus(cpusPerCore(job.request, *held.node)).times(held.cores->per(held.nodes));
        const bool isShared = launch == Launch::Srun || (launch == Launch::Other && job.request.cpusPerTask);
        const Cpus available =
            isShared && held.padding == Allocation::Padding::None ? held.asked.cpus.per(held.asked.tasks) : onANode;
        const Cpus asked = held.asked.cpusPerTask;
        const QList<ThreadCount> counts = literalThreadCounts(job.script);
        // Cores are also taken for a GPU, or for their memory, and one thread is how several processes share them.
        const bool mayIdle = job.request.wantsGpus() || (launch == Launch::Other && held.asked.tasks == Tasks(1))
                             || counts.isEmpty() || asked == Cpus(1) || mayFillTheCores(job.script, counts, asked);
        const auto work = std::ranges::count_if(job.script.body.commands, [](const Command& command) {
            return !isHousekeeping(command) && !command.piped;
        });
        for (const ThreadCount& count : counts) {
            if (const auto step = launcherIn(*count.command); step && step->runs({"srun"})) {
                const LauncherCall call = readLauncher(job.script.bytes, *step, job.script.release);
                if (const OptionUse* own = call.find(Option::CpusPerTask);
                    own != nullptr && parseInteger(own->value) == count.threads.value()) {
                    continue; // The step asks for the cores that go with its threads.
                }
            }
            const bool isTooFew =
                !mayIdle && count.threads < asked && (!count.isVariable || count.command->assigns("OMP_NUM_THREADS"));
            if ((count.threads <= available && !isTooFew) || !job.mayReportMore() || job.hasFindingAt(count.span)) {
                continue;
            }
            const Text threads = Text::integer(count.threads.value());
            Finding& finding =
                job.report(count.span, isTooFew ? Text::tr("Each process has %1, but the threads are set to %2. The "
                                                           "other cores are charged and stay idle.")
                                                      .arg(asked, threads)
                                                : Text::tr("The threads are set to %1, but each process has only %2. "
                                                           "They will take turns, and the job will be slow.")
                                                      .arg(threads, available));
            const bool mayBeDeliberate = isTooFew
                                         && (job.profile.allocation.memoryWithCores
                                             || (count.isVariable ? count.threads == Cpus(1) : work > counts.size()));
            finding.severity = mayBeDeliberate ? Severity::Advice : Severity::Warning;
            const auto [first, last] = companionsOf(job.script.body.commands, count.command);
            if (job.request.cpusPerTask && first == last) {
                finding.fix = replacement(count.span, cpusPerTaskVariable.toByteArray(),
                                          mayBeDeliberate ? Grade::Question : Grade::Review);
            }
        }
    }};
}

} // namespace bw
