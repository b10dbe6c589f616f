// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/evidence.h"

#include "mend/tidy.h"

#include <numeric>

namespace bw {
namespace {

/// seff sees every node only through srun. Otherwise its figure may be one node's, and the others need as much.
Memory neededBy(const Job& job, const Subject& subject)
{
    const bool launchesWithSrun = subject.launch == Launch::Srun;
    // Where Slurm is free to spread the tasks, the largest may be alone on a node with only its own share.
    const auto& layout = subject.now.request.nodes;
    const bool maySpread = launchesWithSrun && (!layout || layout->most > Nodes(1));
    const double measured = inMebibytes(*job.memoryUsed);
    const Nodes nodes = job.nodes.value_or(Nodes(1));
    const bool isWhole = job.memoryCoversAllTasks && (launchesWithSrun || job.origin != Origin::Seff);
    const Memory needed = Memory::roundedUp(std::max(measured, inMebibytes(job.memoryAtMost))
                                            * (nodes <= Nodes(1) ? (maySpread ? job.largestTaskOverMean : 1)
                                               : isWhole         ? job.largestTaskOverMean
                                                                 : nodes.real()));
    return std::min(needed, std::max(job.memoryAllocated.value_or(needed), Memory::roundedUp(measured)));
}

/// The cores that were busy in all but the shortest bursts, where samples show it.
std::optional<double> busyPhaseOf(const Job& job)
{
    const QList<float>& samples = job.detail().busyCpus;
    return samples.isEmpty() ? std::nullopt : std::optional<double>(samples[samples.size() * 97 / 100]);
}

} // namespace

bool showsOneNodeOnly(const Job& job)
{
    return job.coversOneNodeOnly && job.cpuEfficiency <= 1.02 / job.nodes->real();
}

bool waitedForDisk(const Job& job, const Evidence& evidence)
{
    if (job.diskMebibytes < evidence.thresholds.heavyDiskTraffic.real() * inSeconds(*job.elapsed)) {
        return false;
    }
    const CoreUse use = coreUseOf(job, evidence.profile);
    return use.busy && use.efficiency() < evidence.thresholds.lowCpuEfficiency && !isSerialLoad(*use.busy)
           && !isSerialLoad(*use.busy / evidence.now.allocation.asked.tasks.real())
           && (evidence.now.allocation.asked.gpus.isZero()
               || job.gpuUtilization.value_or(1) <= evidence.thresholds.lowGpuUse);
}

Evidence::Evidence(std::span<const Job> allRuns, const Subject& judged, const RunFacts& runFacts)
    : runs(allRuns)
    , subject(judged)
    , profile(judged.profile)
    , thresholds(profile.thresholds)
    , now(judged.now)
    , facts(runFacts)
    , memoryMargin(facts.memoryMargin.value_or(thresholds.memoryMargin))
    , timeMargin(facts.timeMargin.value_or(thresholds.timeMargin))
    , ranOutOfMemory(std::ranges::any_of(runs, &Job::ranOutOfMemory))
    , ranOutOfTime(std::ranges::any_of(runs, &Job::ranOutOfTime))
{
    for (const Job& job : runs) {
        // Even a run that failed shows how much the job can need.
        longest = job.isStale() ? longest : std::max(longest, job.elapsed);
        if (job.memoryUsed && !job.isAverage) {
            peak = std::max(peak.value_or(Memory()), Memory::roundedUp(inMebibytes(*job.memoryUsed)));
            needed = std::max(needed.value_or(Memory()), neededBy(job, subject));
        }
        const bool isOnlyMeasured = job.state.isEmpty() && job.origin > Origin::Seff && job.detail().events.isEmpty();
        if (!ranOutOfMemory && !ranOutOfTime && (isOnlyMeasured || job.isIn(u"COMPLETED")) && !job.isAverage
            && job.elapsed >= thresholds.shortestUsefulRun) {
            sound << &job;
            lacksAnEnding = lacksAnEnding || isOnlyMeasured;
        }
    }
    if (sound.isEmpty()) {
        return;
    }
    if (!now.allocation.asked.gpus.isZero()) {
        gpuLoad = gpuLoadOf(sound, thresholds);
    }
    if (gpuLoad || now.allocation.asked.tasks > Tasks(1)) {
        reshape = reshapeFor(*this);
    }
    if (!reshape) {
        findIdleCores();
    }
}

void Evidence::findIdleCores()
{
    const Allocation& held = now.allocation;
    CoreUse busiest;
    double wanted = 0;
    for (const Job* job : sound) {
        const CoreUse run = coreUseOf(*job, profile);
        if (!run.busy || run.efficiency() >= thresholds.lowCpuEfficiency || showsOneNodeOnly(*job)
            || waitedForDisk(*job, *this)
            || (job->nodes > held.nodes && now.request.nodes && job->detail().meanBusyCpusByNode.size() > 1)) {
            return;
        }
        busiest = run.busy > busiest.busy ? run : busiest;
        wanted = std::max({wanted, *run.busy, busyPhaseOf(*job).value_or(0)});
    }
    // Idle cores beside a GPU are normal, and free up to the GPU's share.
    const Cores free =
        held.asked.gpus.isZero() ? Cores() : coresWithOneGpu(held).value_or(Cores()).times(held.asked.gpus);
    if (!busiest.busy
        || (!held.asked.gpus.isZero() && (!held.partition->charge.bundleCores || held.askedCores <= free))) {
        return;
    }
    idleCores = busiest;

    // The number of MPI ranks stays.
    const bool hasRanks = subject.launch == Launch::Srun || subject.launch == Launch::Other;
    const bool becomesOneTask = held.asked.tasks > Tasks(1) && !hasRanks && wanted <= 1.01 && held.nodes == Nodes(1);
    const Tasks tasks = becomesOneTask ? Tasks(1) : held.asked.tasks;
    if (subject.dividesCores || held.padding != Allocation::Padding::None
        || (tasks > Tasks(1) ? !hasRanks : subject.launch == Launch::Other)) {
        return;
    }
    // The free cores stay, since a GPU can starve without them.
    Cores each =
        std::max({Cores(1), Cores::roundedUp(wanted / tasks.real() - 0.05), Cores(free.value() / tasks.value())});
    // So do those that the memory is charged as, where fewer could only make the run longer.
    if (const ChargeRule& rule = held.partition->charge;
        rule.bundleMemory && rule.bundleCores && rule.combine == ChargeRule::Combine::Largest
        && worstSecondsOn(each.times(tasks)) > inSeconds(*longest) * 1.1) {
        each = std::max(each, Cores::roundedDown(memoryToKeep().value_or(Memory()) / *rule.bundleMemory
                                                 * *rule.bundleCores / tasks.real()));
    }
    if (each.times(tasks) < held.askedCores) {
        fewerTasks = becomesOneTask ? std::optional(tasks) : std::nullopt;
        fewerCoresPerTask = each;
    }
}

std::optional<Memory> Evidence::neededWithMargin() const
{
    // Below this, a job's start-up alone can be killed.
    constexpr Memory smallestRequest{256};
    return needed ? std::optional(
                        tidyMemory(std::max(smallestRequest, Memory::roundedUp(needed->real() * (1 + memoryMargin)))))
                  : std::nullopt;
}

std::optional<Memory> Evidence::memoryToKeep() const
{
    std::optional<Memory> had = now.allocation.memory;
    for (const Job* job : sound) {
        had = now.allocation.memory ? had : std::max(had, job->memoryAllocated);
    }
    const bool isMeasured = std::ranges::all_of(sound, [](const Job* job) { return job->memoryUsed.has_value(); });
    return !isMeasured ? had : had ? std::min(had, neededWithMargin()) : neededWithMargin();
}

std::optional<double> Evidence::busyCores() const
{
    double most = 0;
    for (const Job* job : sound) {
        const auto mean = coreUseOf(*job, profile).busy;
        if (!mean && job->detail().busyCpus.isEmpty()) {
            return {};
        }
        most = std::max({most, mean.value_or(0), busyPhaseOf(*job).value_or(0)});
    }
    return most;
}

std::optional<Nodes> Evidence::nodesThatWorked(const Job& job) const
{
    const QList<double>& nodes = job.detail().meanBusyCpusByNode;
    const auto working = std::ranges::count_if(nodes, [&](double busy) { return busy >= thresholds.idleUse; });
    if (nodes.size() > 1 && Nodes(nodes.size()) == job.nodes && working > 0) {
        return Nodes(working);
    }
    const bool fitsOneNode =
        job.nodes > Nodes(1) && job.cpuEfficiency && *job.cpuEfficiency <= 1.02 / job.nodes->real();
    return fitsOneNode && subject.staysOnOneNode() ? std::optional(Nodes(1)) : std::nullopt;
}

std::optional<Duration> Evidence::limitAfterSlowing(double seconds) const
{
    if (seconds <= inSeconds(*longest)) {
        return {};
    }
    // Samples may cover only a part of the run, and then all of the limit must stretch.
    const std::optional<Duration>& limit = now.allocation.time;
    return lacksAnEnding && limit > longest ? tidyTime(inSeconds(*limit) * seconds / inSeconds(*longest))
                                            : limitFor(seconds);
}

bool Evidence::isOneTaskOfArray() const
{
    return sound.size() == 1 && (now.request.runs() > 1 || !sound.first()->arrayTask.isEmpty());
}

Duration Evidence::limitFor(double seconds) const
{
    return tidyTime(seconds * (1 + timeMargin) + inSeconds(now.request.warningTime()));
}

double Evidence::worstSecondsOn(Cores cores, const GpuType* gpuType) const
{
    double worst = inSeconds(longest.value_or(Duration()));
    for (const Job* job : sound) {
        CoreUse use = coreUseOf(*job, profile);
        if (use.cores && job->nodes > Nodes(1)) {
            use.cores = use.cores->per(*job->nodes).times(nodesThatWorked(*job).value_or(*job->nodes));
        }
        if (!use.cores || cores >= *use.cores) {
            continue;
        }
        if (const QList<float>& samples = job->detail().busyCpus; !samples.isEmpty()) {
            const auto stretched = [&](double sum, float busy) {
                return sum + (busy > cores.real() * 1.05 ? busy / cores.real() : 1);
            };
            worst = std::max(worst, inSeconds(*job->elapsed)
                                        * std::accumulate(samples.begin(), samples.end(), 0.0, stretched)
                                        / static_cast<double>(samples.size()));
            continue;
        }
        // The mean may hide all cores busy for part of the run, and that part stretches.
        const double busy = std::min(use.busy.value_or(use.cores->real()), use.cores->real());
        if (!isSerialLoad(busy / now.allocation.asked.tasks.real()) && !isSerialLoad(busy)) {
            worst = std::max(worst, inSeconds(*job->elapsed) * (1 - busy / use.cores->real() + busy / cores.real()));
        }
    }
    return gpuLoad && gpuType != nullptr ? worst * gpuLoad->slowdownOn(*gpuType, profile) : worst;
}

std::optional<Memory> Evidence::measuredMemoryPerCore() const
{
    const Cores cores = coreUseOf(runs.front(), profile).cores.value_or(Cores());
    return runs.front().memoryAllocated && !cores.isZero() ? std::optional(runs.front().memoryAllocated->per(cores))
                                                           : std::nullopt;
}

} // namespace bw
