// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/diagnoses.h"
#include "advice/stretches.h"

namespace bw {
namespace {

/// Absent unless every sound run's memory was measured.
std::optional<Memory> memoryThatRunsHad(const Evidence& evidence)
{
    std::optional<Memory> had;
    for (const Job* job : evidence.sound) {
        if (!job->memoryUsed) {
            return {};
        }
        had = std::max(had, job->memoryAllocated ? job->memoryAllocated : evidence.now.allocation.memory);
    }
    return had;
}

std::optional<Grant> cutMemory(const Evidence& evidence, Memory current)
{
    const Memory wanted = *evidence.neededWithMargin();
    auto granted = evidence.tryWish({.memory = wanted}, Text::tr("Ask for %1 of memory in all").arg(wanted),
                                    evidence.gradeOfCuts());
    return granted && granted->after.allocation.memory < current ? std::move(granted) : std::nullopt;
}

bool leftMemoryUnused(const Evidence& evidence)
{
    const Allocation& held = evidence.now.allocation;
    const auto had = memoryThatRunsHad(evidence);
    if (!had || evidence.profile.allocation.memoryWithCores) {
        return false;
    }
    // Nobody else can use the memory of a node whose cores are all taken.
    const auto& asked = evidence.now.request.memory;
    if (held.holdsWholeNodes() && !evidence.fewerCoresPerTask
        && ((!held.node->largeMemory && evidence.now.charge.setBy != Resource::Memory)
            || (asked && asked->amount.isZero()))) {
        return false;
    }
    const Memory current = held.memory.value_or(*had);
    return *evidence.needed / std::min(current, *had) < evidence.thresholds.lowMemoryEfficiency
           && current - *evidence.neededWithMargin() >= evidence.thresholds.smallestMemoryGain
           && (evidence.subject.script == nullptr || cutMemory(evidence, current));
}

void adviseOnSpareMemory(const Evidence& evidence, Finding& finding, const QList<Finding>& /*earlier*/)
{
    const Memory had = *memoryThatRunsHad(evidence);
    const Memory current = evidence.now.allocation.memory.value_or(had);
    auto granted = cutMemory(evidence, current);
    evidence.place(finding, {Option::Mem, Option::MemPerCpu, Option::MemPerGpu});
    finding.severity = *evidence.needed / current < 0.5 ? Severity::Warning : Severity::Advice;
    finding.message =
        Text::joined(Text::tr("The peak was %1 out of %2 (%3). With a margin of %4, %5 is enough.")
                         .arg(*evidence.peak, had, Text::percent(*evidence.peak / had),
                              Text::percent(evidence.memoryMargin), *evidence.neededWithMargin()),
                     *evidence.needed / *evidence.peak > 1.02
                         ? Text::tr("That allows for nodes, processes or steps that the peak may leave out.")
                         : Text(),
                     granted ? evidence.offer(std::move(*granted), finding) : Text());
    finding.period = wholeRun(evidence.runs.front(), Metric::Memory);
    if (evidence.runs.front().memoryIsLowerBound) {
        finding.certainty = Certainty::Likely;
        finding.toBeSure = Text::tr("sacct's column TRESUsageInTot gives the memory of all processes together.");
    }
}

} // namespace

Diagnosis memoryOptionDiagnosis()
{
    return {"memory-option", Text::tr("Memory comes with the cores here"), [](const Evidence& evidence) {
        return evidence.profile.allocation.memoryWithCores && evidence.now.request.memory
               && memoryThatRunsHad(evidence);
    }, [](const Evidence& evidence, Finding& finding, const QList<Finding>&) {
        // The run did with what its cores brought, whatever the option says.
        const Option option = evidence.now.request.memory->scope;
        const auto granted =
            evidence.tryWish({.memory = evidence.peak}, Text::tr("Remove %1").arg(specOf(option).flag()));
        evidence.place(finding, {option});
        finding.severity = Severity::Warning;
        finding.message = Text::tr("%1 does not honour %2: memory follows the cores, so more memory means more cores.")
                              .arg(evidence.profile.name, specOf(option).flag());
        finding.fix = granted ? std::optional(granted->fix) : std::nullopt;
    }};
}

Diagnosis spareMemoryDiagnosis()
{
    return {"spare-memory", Text::tr("Memory went unused"), leftMemoryUnused, adviseOnSpareMemory};
}

} // namespace bw
