// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::missingValue()
{
    return {"missing-value", Severity::Error, Text::tr("An option without its value"), [](Inspection& job) {
        for (const OptionUse& use : job.script.options) {
            if (use.state == OptionUse::State::MissingValue && !job.isExplained(use.span)) {
                job.report(use.span, Text::tr("%1 needs a value, so sbatch refuses the script.").arg(use.spelling));
            } else if (use.spec != nullptr && use.valueSpan.begin > use.nameSpan.end && use.value.size() > 1
                       && use.value.startsWith(u'-') && !use.value[1].isDigit()
                       && !QByteArrayView("=\"'").contains(job.script.bytes[use.valueSpan.begin - 1])
                       && job.script.bytes[use.valueSpan.begin] == '-') {
                job.report(
                       use.span,
                       Text::tr("%1 has no value, so it takes the next option, %2, as its value. That option is lost.")
                           .arg(use.spelling, use.value))
                    .severity = use.isValid() ? Severity::Warning : Severity::Error;
            }
        }
    }};
}

} // namespace bw
