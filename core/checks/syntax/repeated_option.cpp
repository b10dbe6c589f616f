// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "mend/writer.h"

#include <QHash>

namespace bw {

Check checks::repeatedOption()
{
    return {"repeated-option", Severity::Warning, Text::tr("An option is given twice"), [](Inspection& job) {
        QHash<std::pair<const OptionSpec*, int>, const OptionUse*> last;
        for (const OptionUse& use : job.script.options) {
            last[{use.spec, use.component}] = &use;
        }
        for (const OptionUse& use : job.script.options) {
            const OptionUse* winner = last[{use.spec, use.component}];
            if (!use.isValid() || !winner->isValid() || winner == &use || use.value == winner->value
                || use.is(Option::MailType)) {
                continue;
            }
            job.report(use.span, Text::tr("This has no effect: %1 is given again on line %2, and the last one counts.")
                                     .arg(use.spec->flag(), QString::number(job.script.lineAt(winner->span.begin))))
                .fix =
                Fix{Grade::Review, Text::tr("Remove the one that has no effect"), {removeOption(job.script, use)}};
        }
    }};
}

} // namespace bw
