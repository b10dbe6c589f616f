// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/evidence.h"

#include "mend/mending.h"
#include "mend/solver.h"
#include "mend/tidy.h"
#include "mend/writer.h"
#include "script/programs.h"

namespace bw {
namespace {

/// seff sees every node only through srun. Otherwise its figure may be one node's, and the others need as much.
Memory neededBy(const Job& job, bool launchesWithSrun)
{
    const double measured = inMebibytes(*job.memoryUsed);
    const Nodes nodes = job.nodes.value_or(Nodes(1));
    if (nodes <= Nodes(1)) {
        return Memory::roundedUp(measured);
    }
    const Memory needed = Memory::roundedUp(
        measured * (job.memoryCoversAllTasks && launchesWithSrun ? job.largestTaskOverMean : nodes.real()));
    return std::min(needed, std::max(job.memoryAllocated.value_or(needed), Memory::roundedUp(measured)));
}

} // namespace

CoreUse coreUseOf(const Job& job, const Profile& profile)
{
    if (!job.cpus) {
        return {};
    }
    const Cores cores = Cores(job.cpus->value()).per(Cpus(profile.partitions.first().nodes.first().threadsPerCore));
    if (!job.cpuEfficiency) {
        return {cores};
    }
    // Two busy threads on a core are still one busy core.
    const double busy = *job.cpuEfficiency * job.cpus->real();
    return {cores, cores.value() < job.cpus->value() ? std::min(busy, cores.real()) : busy};
}

QByteArray scriptImpliedBy(const Job& job, const Profile& profile, const RunFacts& facts)
{
    const Nodes nodes = std::max(job.nodes.value_or(Nodes(1)), Nodes(1));
    const Cores cores = coreUseOf(job, profile).cores.value_or(Cores(1));
    const bool hasRanks = facts.usesMpi || nodes > Nodes(1);
    const Tasks tasks = std::max(job.tasks.value_or(Tasks(hasRanks ? cores.value() : 1)), Tasks(1));
    Request request{.cpusPerTask = Cpus(cores.per(tasks).value()), .time = job.timeLimit};
    if (cores.value() < job.cpus.value_or(Cpus()).value()) {
        request.words[Option::Hint] = "nomultithread";
    }
    if (tasks > Tasks(1)) {
        request.nodes = NodeRange{nodes, nodes};
        (tasks.value() % nodes.value() == 0 ? request.tasksPerNode : request.tasks) =
            tasks.value() % nodes.value() == 0 ? tasks.per(nodes) : tasks;
    }
    if (job.memoryAllocated && !profile.allocation.memoryWithCores) {
        request.memory = job.askedMemoryPerCpu ? MemoryRequest{Option::MemPerCpu, job.memoryAllocated->per(cores)}
                                               : MemoryRequest{Option::Mem, job.memoryAllocated->per(nodes)};
    }
    if (facts.usesGpu || job.gpus > Gpus(0) || job.gpuUtilization) {
        request = solve(request, {.gpusPerNode = job.gpus.value_or(Gpus(1)).per(nodes)}, profile);
    }
    return "#!/bin/bash\n" + directivesFor(request) + (tasks > Tasks(1) ? "srun program\n" : "program\n");
}

Evidence::Evidence(const QList<Job>& allRuns, const Analysis& analysis, const RunFacts& runFacts)
    : runs(allRuns)
    , script(analysis.script)
    , profile(*analysis.profile)
    , thresholds(profile.thresholds)
    , now(analysis.total)
    , facts(runFacts)
{
    const bool anyHitALimit =
        std::ranges::any_of(runs, [](const Job& job) { return job.ranOutOfMemory() || job.ranOutOfTime(); });
    const bool launchesWithSrun = launchOf(script) == Launch::Srun;
    for (const Job& job : runs) {
        // Even a run that failed shows how much the job can need.
        longest = std::max(longest, job.elapsed);
        if (job.memoryUsed) {
            peak = std::max(peak.value_or(Memory()), Memory::roundedUp(inMebibytes(*job.memoryUsed)));
            needed = std::max(needed.value_or(Memory()), neededBy(job, launchesWithSrun));
        }
        if (!anyHitALimit && job.state == u"COMPLETED" && job.elapsed >= thresholds.shortestUsefulRun) {
            sound << &job;
        }
    }
}

std::optional<Memory> Evidence::neededWithMargin() const
{
    // Below this, a job's start-up alone can be killed.
    constexpr Memory smallestRequest{256};
    return needed ? std::optional(tidyMemory(
                        std::max(smallestRequest, Memory::roundedUp(needed->real() * (1 + thresholds.memoryMargin)))))
                  : std::nullopt;
}

bool Evidence::isOneTaskOfArray() const
{
    return sound.size() == 1 && (now.request.runs() > 1 || !sound.first()->arrayTask.isEmpty());
}

Duration Evidence::limitFor(double seconds) const
{
    return tidyTime(seconds * (1 + thresholds.timeMargin) + inSeconds(now.request.warningTime()));
}

Text Evidence::doubtAboutCuts() const
{
    // More cores may well take more memory, so such a run says little about this script.
    const auto hadFewerCores = [&](const Job* job) {
        return coreUseOf(*job, profile).cores.value_or(Cores(Cores::ceiling)) < now.allocation.askedCores;
    };
    if (!sound.isEmpty() && std::ranges::all_of(sound, hadFewerCores)) {
        return Text::tr("The run had fewer cores than this script asks for, so it may come from another script. "
                        "Nothing is cut without your word.");
    }
    if (isOneTaskOfArray() && !facts.standsForWholeArray) {
        return Text::tr("This is one task of an array, and others may need more, so nothing is cut without your word. "
                        "Reports of several tasks are sized on the largest.");
    }
    return sizesItself(script) ? Text::tr("The script's commands name amounts of memory, or compute with the number of "
                                          "cores, and may have to change too. Nothing is cut without your word.")
                               : Text();
}

double Evidence::worstSecondsOn(Cores cores) const
{
    double worst = inSeconds(longest.value_or(Duration()));
    for (const Job* job : sound) {
        const CoreUse use = coreUseOf(*job, profile);
        if (!use.cores || cores >= *use.cores) {
            continue;
        }
        // The mean may hide all cores busy for part of the run, and that part stretches.
        const double busy = std::min(use.busy.value_or(use.cores->real()), use.cores->real());
        if (!isSerialLoad(busy / now.allocation.asked.tasks.real()) && !isSerialLoad(busy)) {
            worst = std::max(worst, inSeconds(*job->elapsed) * (1 - busy / use.cores->real() + busy / cores.real()));
        }
    }
    return worst;
}

std::optional<Memory> Evidence::measuredMemoryPerCore() const
{
    const Cores cores = coreUseOf(runs.first(), profile).cores.value_or(Cores());
    return runs.first().memoryAllocated && !cores.isZero() ? std::optional(runs.first().memoryAllocated->per(cores))
                                                           : std::nullopt;
}

Finding Evidence::finding(const QString& id, Severity severity, const Text& title, const Text& message,
                          const QList<Option>& options) const
{
    Finding found{id, severity, title, message};
    for (const Option option : options) {
        if (const OptionUse* use = script.find(option); use != nullptr && found.line == 0) {
            found.span = use->span;
            found.line = script.lineAt(use->span.begin);
        }
    }
    return found;
}

std::optional<std::pair<Fix, Quote>> Evidence::tryWish(Wish wish, const Text& title, Grade grade) const
{
    wish.measuredMemoryPerCore = measuredMemoryPerCore();
    auto fix = script.components.size() == 1 ? fixGranting(wish, now, profile, grade) : std::nullopt;
    if (!fix) {
        return {};
    }
    const Quote after = quote(solve(now.request, wish, profile), profile);
    fix->title = title;
    // Slurm sets only the variable of the option that is used.
    const auto scopeOf = [](const Request& request) { return request.memory.value_or(MemoryRequest()).scope; };
    if (scopeOf(after.request) != scopeOf(now.request)
        && (script.body.uses("SLURM_MEM_PER_CPU") || script.body.uses("SLURM_MEM_PER_NODE"))) {
        fix->grade = Grade::Question;
    }
    return std::pair(*fix, after);
}

std::optional<std::pair<double, double>> Evidence::chargeOfRun(const Quote& after) const
{
    if (!now.charge.perHour || !after.charge.perHour || sound.isEmpty() || after.charge.unit != now.charge.unit) {
        return {};
    }
    return std::pair(*now.charge.perHour * inHours(*longest),
                     *after.charge.perHour * worstSecondsOn(after.allocation.cores.value_or(Cores(Cores::ceiling)))
                         / 3600);
}

Text Evidence::gain(const Quote& after) const
{
    const auto charges = chargeOfRun(after);
    if (!charges) {
        return {};
    }
    const auto [before, mended] = *charges;
    if (*after.charge.perHour >= *now.charge.perHour) {
        return Text::tr("By itself this leaves the charge as it is; the gain is a shorter wait.");
    }
    return Text::tr("By itself this takes the charge for such a run from %1 to %2, in %3.")
        .arg(Text::number(before), Text::number(mended), now.charge.unit->name);
}

} // namespace bw
