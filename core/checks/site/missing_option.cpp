// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

#include <QMap>

namespace bw {

Check checks::missingOption()
{
    return {"missing-option", Severity::Error, Text::tr("The site requires an option"), [](Inspection& job) {
        const QMap<Option, QString> given = job.request.options();
        const auto isGiven = [&](Option option) { return given.contains(option) || job.find(option) != nullptr; };
        for (const RequiredOption& rule : job.profile.required) {
            if (std::ranges::any_of(rule.anyOf, isGiven)) {
                continue;
            }
            const Option option = rule.anyOf.first();
            if (std::ranges::any_of(rule.unverified, isGiven)) {
                job.report(rule.unverified,
                           Text::tr("%1 requires %2, and does not say whether this option will do in its place.")
                               .arg(job.profile.name, specOf(option).flag()))
                    .severity = Severity::Warning;
                continue;
            }
            // One core is what Slurm gives anyway. How much time or memory a job needs, only its owner knows.
            job.report(rule.anyOf,
                       Text::tr("%1 refuses a job without %2.").arg(job.profile.name, specOf(option).flag()))
                .fix = option == Option::CpusPerTask && !job.request.cpusPerGpu ? job.grant({.words = {{option, "1"}}})
                                                                                : std::nullopt;
        }
    }, Check::OfEachComponent};
}

} // namespace bw
