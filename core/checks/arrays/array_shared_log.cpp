// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "slurm/log_name.h"

namespace bw {

Check checks::arraySharedLog()
{
    return {"array-shared-log", Severity::Warning, Text::tr("All the tasks write to one log"), [](Inspection& job) {
        for (const Option option : {Option::Output, Option::Error}) {
            const OptionUse* use = job.request.runs() > 1 ? job.find(option) : nullptr;
            if (use == nullptr || use->value.isEmpty() || differsByArrayTask(use->value)
                || use->value.startsWith(u"/dev/") || use->value.contains(u'$')) {
                continue;
            }
            QString name = use->value;
            const qsizetype extension = name.lastIndexOf(u'.');
            name.insert(extension > name.lastIndexOf(u'/') + 1 ? extension : name.size(), "_%a");
            job.report(use->span, Text::tr("Every task of the array opens %1, and they overwrite one another. Put %a, "
                                           "the index, in the name.")
                                      .arg(use->value))
                .fix = job.grant({.words = {{option, name}}});
        }
    }};
}

} // namespace bw
