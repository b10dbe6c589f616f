// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

#include <QMap>

namespace bw {

Check checks::refusedOption()
{
    return {"refused-option", Severity::Error, Text::tr("The site refuses this option"), [](Inspection& job) {
        const QMap<Option, QString> given = job.request.options();
        for (const RefusedOption& rule : job.profile.refused) {
            if (given.contains(rule.option) && (rule.value.isEmpty() || given[rule.option] == rule.value)) {
                job.report({rule.option}, Text::tr("%1 refuses a job with %2.")
                                              .arg(job.profile.name,
                                                   spellOption(rule.option, given[rule.option], quotedForDirective)));
            }
        }
    }, Check::OfEachComponent};
}

} // namespace bw
