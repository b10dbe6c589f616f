// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/diagnoses.h"

namespace bw {

void diagnoseSpareTime(const Evidence& evidence, QList<Finding>& findings)
{
    // A tenth of a short run is less than a slow file system can cost.
    constexpr Duration shortestLimit = std::chrono::minutes(15);
    const std::optional<Duration> limit = evidence.now.request.time;
    if (evidence.sound.isEmpty() || !limit || *limit == Duration::zero()) {
        return;
    }
    const Thresholds& thresholds = evidence.thresholds;
    Duration wanted = std::max(shortestLimit, evidence.limitFor(evidence.worstSecondsOn(
                                                  evidence.now.allocation.cores.value_or(Cores(Cores::ceiling)))));
    for (const Finding& finding : std::as_const(findings)) {
        wanted =
            std::max(wanted, finding.fix && finding.fix->wish ? finding.fix->wish->leastTime.value_or(wanted) : wanted);
    }
    if (inSeconds(*evidence.longest) / inSeconds(*limit) >= thresholds.lowTimeEfficiency
        || *limit - wanted < thresholds.smallestTimeGain) {
        return;
    }
    if (const auto granted = evidence.tryWish({.time = wanted}, Text::tr("Set the time limit to %1").arg(wanted),
                                              evidence.gradeOfCuts())) {
        findings << evidence.finding("spare-time", Severity::Advice, Text::tr("The time limit is far above the run"),
                                     Text::tr("The run took %1 out of %2, and %3 leaves a margin. Only the time used "
                                              "is charged, so the gain is a shorter wait.")
                                         .arg(*evidence.longest, *limit, wanted),
                                     {Option::Time});
        findings.last().fix = granted->first;
    }
}

} // namespace bw
