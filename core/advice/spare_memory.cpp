// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/diagnoses.h"

namespace bw {

void diagnoseSpareMemory(const Evidence& evidence, QList<Finding>& findings)
{
    const Allocation& held = evidence.now.allocation;
    const Thresholds& thresholds = evidence.thresholds;
    std::optional<Memory> had;
    for (const Job* job : evidence.sound) {
        if (!job->memoryUsed) {
            return;
        }
        had = std::max(had, job->memoryAllocated ? job->memoryAllocated : held.memory);
    }
    // Nobody else can use the memory of a node whose cores are all taken.
    const bool keepsWholeNodes = held.holdsWholeNodes() && std::ranges::none_of(findings, [](const Finding& finding) {
        return finding.fix && finding.fix->wish->coresPerTask;
    });
    const bool isNobodysLoss =
        keepsWholeNodes && !held.node->largeMemory && evidence.now.charge.setBy != Resource::Memory;
    const bool takesAllOfItsNodes =
        keepsWholeNodes && evidence.now.request.memory && evidence.now.request.memory->amount.isZero();
    if (had && evidence.profile.allocation.memoryWithCores && evidence.now.request.memory) {
        // The run did with what its cores brought, whatever the option says.
        const Option option = evidence.now.request.memory->scope;
        const auto granted =
            evidence.tryWish({.memory = evidence.peak}, Text::tr("Remove %1").arg(specOf(option).flag()));
        findings << evidence.finding(
            "memory-option", Severity::Warning, Text::tr("Memory comes with the cores here"),
            Text::tr("%1 does not honour %2: memory follows the cores, so more memory means more cores.")
                .arg(evidence.profile.name, specOf(option).flag()),
            {option});
        findings.last().fix = granted ? std::optional(granted->first) : std::nullopt;
    }
    if (!had || evidence.profile.allocation.memoryWithCores || isNobodysLoss || takesAllOfItsNodes) {
        return;
    }
    const Memory current = held.memory.value_or(*had);
    const Memory wanted = *evidence.neededWithMargin();
    if (*evidence.needed / std::min(current, *had) >= thresholds.lowMemoryEfficiency
        || current - wanted < thresholds.smallestMemoryGain) {
        return;
    }
    const auto granted = evidence.tryWish({.memory = wanted}, Text::tr("Ask for %1 of memory in all").arg(wanted),
                                          evidence.gradeOfCuts());
    if (!granted || granted->second.allocation.memory >= current) {
        return;
    }
    const Text measured = Text::tr("The peak was %1 out of %2 (%3). With a margin of %4, %5 is enough.")
                              .arg(*evidence.peak, *had, Text::percent(*evidence.peak / *had),
                                   Text::percent(thresholds.memoryMargin), wanted);
    const Text spread =
        evidence.needed > evidence.peak
            ? Text::tr("That allows for nodes that seff may not have seen, and for the largest process.")
            : Text();
    findings << evidence.finding(
        "spare-memory", *evidence.needed / current < 0.5 ? Severity::Warning : Severity::Advice,
        Text::tr("Memory went unused"), Text::joined({measured, spread, evidence.gain(granted->second)}),
        {Option::Mem, Option::MemPerCpu, Option::MemPerGpu});
    findings.last().fix = granted->first;
}

} // namespace bw
