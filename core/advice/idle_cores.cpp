// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/diagnoses.h"
#include "script/programs.h"

namespace bw {
namespace {

const QList<Option> idleCoreOptions{Option::CpusPerTask, Option::CpusPerGpu, Option::TasksPerNode, Option::Tasks};

/// How many cores to keep, and in how many processes; nothing where the number of MPI ranks would have to change.
std::optional<Wish> fewerCores(const Evidence& evidence, double busy)
{
    if (dividesCores(evidence.script)) {
        return {};
    }
    const Allocation& held = evidence.now.allocation;
    const Launch launch = launchOf(evidence.script);
    const bool hasRanks = launch == Launch::Srun || launch == Launch::Other;
    Wish wish;
    Tasks tasks = held.asked.tasks;
    if (tasks > Tasks(1) && !hasRanks && busy <= 1.01 && held.nodes == Nodes(1)) {
        wish.tasks = tasks = Tasks(1);
    } else if (tasks > Tasks(1) ? !hasRanks : launch == Launch::Other) {
        return {};
    }
    wish.coresPerTask = std::max(Cores(1), Cores::roundedUp(busy / tasks.real() - 0.05));
    if (const auto free = coresWithOneGpu(held); free && !held.asked.gpus.isZero()) {
        // These cost nothing, and a GPU can starve without them.
        wish.coresPerTask = std::max(*wish.coresPerTask, Cores(free->times(held.asked.gpus).value() / tasks.value()));
    }
    return wish.coresPerTask->times(tasks) < held.askedCores ? std::optional(wish) : std::nullopt;
}

/// Adds the floors that keep the smaller job alive. Returns how long it may take, if that is longer than the run.
std::optional<Duration> protect(Wish& wish, const Evidence& evidence)
{
    const Allocation& held = evidence.now.allocation;
    std::optional<Memory> had = held.memory;
    for (const Job* job : evidence.sound) {
        had = held.memory ? had : std::max(had, job->memoryAllocated);
    }
    const bool isMeasured =
        std::ranges::all_of(evidence.sound, [](const Job* job) { return job->memoryUsed.has_value(); });
    wish.leastMemory = had && isMeasured ? std::min(had, evidence.neededWithMargin())
                       : isMeasured      ? evidence.neededWithMargin()
                                         : had;
    // Cores that stay for their memory work too.
    const auto granted = evidence.tryWish(wish, {});
    const double seconds =
        evidence.worstSecondsOn(granted ? granted->second.allocation.cores.value_or(held.askedCores) : held.askedCores);
    if (seconds <= inSeconds(*evidence.longest)) {
        return {};
    }
    wish.leastTime = evidence.limitFor(seconds);
    return Duration(std::llround(seconds));
}

Text whyNoCut(const Evidence& evidence, double busy)
{
    const Allocation& held = evidence.now.allocation;
    if (held.padding == Allocation::Padding::Exclusive || held.padding == Allocation::Padding::WholeNodes) {
        return Text::tr("The job holds whole nodes, so only fewer nodes, or sharing one, would lower the charge.");
    }
    if (held.asked.tasks > Tasks(1) || launchOf(evidence.script) == Launch::Other || dividesCores(evidence.script)) {
        return Text::tr("Changing the number of processes can break a program's input, and a mean cannot show which of "
                        "them were idle. Try a run with fewer and compare.");
    }
    return busy < 1 ? Text::tr("The program may be waiting for files; reading them from the node's own disk can help.")
                    : Text::tr("Too few were idle for a cut to pay.");
}

} // namespace

void diagnoseIdleCores(const Evidence& evidence, QList<Finding>& findings)
{
    const Allocation& held = evidence.now.allocation;
    CoreUse use;
    for (const Job* job : evidence.sound) {
        const CoreUse run = coreUseOf(*job, evidence.profile);
        if (!run.busy || run.efficiency() >= evidence.thresholds.lowCpuEfficiency) {
            return;
        }
        use = run.busy > use.busy ? run : use;
    }
    // Idle cores beside a GPU are normal, and free up to the GPU's share.
    const bool coresAreFree = !held.partition->charge.bundleCores
                              || held.askedCores <= coresWithOneGpu(held).value_or(Cores()).times(held.asked.gpus);
    if (!use.busy || (!held.asked.gpus.isZero() && coresAreFree)) {
        return;
    }
    const double busy = *use.busy;
    const bool isAlreadyCut = held.cores && *held.cores < *use.cores;
    const Text measured = Text::tr("Of %1, an average of %2 were busy (%3).")
                              .arg(*use.cores, Text::number(busy, 1), Text::percent(*use.efficiency()));
    Finding finding = evidence.finding("idle-cores", use.efficiency() < 0.5 ? Severity::Warning : Severity::Advice,
                                       Text::tr("Cores were idle"), {}, idleCoreOptions);
    if (busy < 0.02) {
        findings << evidence.finding("no-cpu-time", Severity::Advice, Text::tr("Almost no CPU time was recorded"),
                                     Text::tr("Either the job only waited, or the site did not record its work. Watch "
                                              "a run with top before cutting cores."),
                                     idleCoreOptions);
        return;
    }
    auto wish = held.padding == Allocation::Padding::None ? fewerCores(evidence, busy) : std::nullopt;
    if (!wish) {
        finding.severity = Severity::Advice;
        finding.message = Text::joined({measured, whyNoCut(evidence, busy)});
        findings << (isAlreadyCut ? QList<Finding>() : QList{finding});
        return;
    }
    const std::optional<Duration> slower = protect(*wish, evidence);
    auto granted = evidence.tryWish(*wish, {}, evidence.gradeOfCuts());
    const bool memoryIsSafe =
        wish->leastMemory || (evidence.now.request.memory && evidence.now.request.memory->scope != Option::MemPerCpu);
    if (!granted || !memoryIsSafe || granted->second.allocation.cores >= held.cores
        || granted->second.charge.perHour > evidence.now.charge.perHour) {
        finding.severity = Severity::Advice;
        finding.message = Text::joined(
            {measured, Text::tr("They are kept all the same: with fewer, the job could run short of memory or time.")});
        findings << (isAlreadyCut ? QList<Finding>() : QList{finding});
        return;
    }
    const Allocation& after = granted->second.allocation;
    const Cores each = after.askedCores.per(after.asked.tasks);
    if (isSerialLoad(busy / after.asked.tasks.real())) {
        finding.id = "serial-on-many-cores";
        finding.severity = Severity::Warning;
        finding.title = after.asked.tasks == Tasks(1) ? Text::tr("The program used only one core")
                                                      : Text::tr("Each process used only one core");
    }
    finding.fix = granted->first;
    finding.fix->title = after.asked.tasks == Tasks(1) ? Text::tr("Ask for %1").arg(each)
                                                       : Text::tr("Ask for %1 for each process").arg(each);
    finding.message = Text::joined(
        {measured, each > *wish->coresPerTask ? Text::tr("Some are kept for the memory that comes with them.") : Text(),
         slower ? Text::tr("A mean can hide busy phases, so with fewer cores the run may take up to %1; the time limit "
                           "allows for that.")
                      .arg(*slower)
                : Text(),
         evidence.gain(granted->second)});
    findings << finding;
}

} // namespace bw
