// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

#include <QRegularExpression>

namespace bw {

Check checks::secretInScript()
{
    return {"secret-in-script", Severity::Warning, Text::tr("A secret in the script"), [](Inspection& job) {
        static const QRegularExpression secretName(
            "(PASSWORD|PASSWD|(^|_)(TOKEN|SECRET|API_KEY|SECRET_KEY|ACCESS_KEY))$");
        for (const Command& command : job.script.body.commands) {
            for (const Assignment& assignment : command.assignments) {
                const Word& value = assignment.value;
                if (!value.expands && value.text.size() >= 8 && !value.text.startsWith('/')
                    && !value.text.startsWith('~') && QString::fromLatin1(assignment.name).contains(secretName)) {
                    job.report(value.span, Text::tr("Slurm may keep a copy of the script, and scripts get shared. Read "
                                                    "%1 from a file that only you can open.")
                                               .arg(QString::fromLatin1(assignment.name)));
                }
            }
        }
    }};
}

} // namespace bw
