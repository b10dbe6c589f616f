// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::memoryWithoutUnit()
{
    return {"memory-without-unit", Severity::Warning, Text::tr("Memory without a unit"), [](Inspection& job) {
        // Above this, people do mean megabytes.
        constexpr qint64 largestLikelyGigabytes = 128;
        const OptionUse* use = job.request.memory ? job.find(job.request.memory->scope) : nullptr;
        const auto number = use != nullptr ? parseInteger(use->value) : std::nullopt;
        if (number > 0 && number <= largestLikelyGigabytes && !job.profile.allocation.memoryWithCores
            && !use->valueSpan.isEmpty()) {
            job.report(use->span, Text::tr("With no unit, Slurm reads megabytes: this is %1, and almost any program is "
                                           "killed with so little.")
                                      .arg(Memory(*number)))
                .fix = job.unlessRefused(replacement(use->valueSpan, QByteArray::number(*number) + 'G', Grade::Review));
        }
    }, Check::OfEachComponent};
}

} // namespace bw
