// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::licenceSuffix()
{
    return {"licence-suffix", Severity::Warning, Text::tr("A licence with its suffix"), [](Inspection& job) {
        const OptionUse* use = job.find(Option::Licenses);
        if (use == nullptr || use->valueSpan.isEmpty()) {
            return;
        }
        QStringList names = use->value.split(u',');
        for (QString& name : names) {
            const QString count = name.contains(u':') ? u':' + name.section(u':', 1) : QString();
            name = job.profile.questions.plainLicence(name.section(u':', 0, 0)) + count;
        }
        if (names.join(u',') != use->value) {
            job.report(use->span,
                       Text::tr("scontrol shows licences with a suffix, but %1 wants them declared without it.")
                           .arg(job.profile.name))
                .fix = replacement(use->valueSpan, quotedForDirective(names.join(u',')).toUtf8());
        }
    }};
}

} // namespace bw
