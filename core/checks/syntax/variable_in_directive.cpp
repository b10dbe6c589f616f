// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

#include <QRegularExpression>

namespace bw {

Check checks::variableInDirective()
{
    return {"variable-in-directive", Severity::Warning, Text::tr("Directives do not expand variables"),
            [](Inspection& job) {
        static const QRegularExpression variable(R"(\$[{(]?[A-Za-z_]\w*[})]?|\$\d|^~)");
        static const QList<std::pair<QString, QString>> patterns{
            {"SLURM_JOB_ID", "%j"},       {"SLURM_JOBID", "%j"},         {"SLURM_JOB_NAME", "%x"},
            {"SLURM_ARRAY_JOB_ID", "%A"}, {"SLURM_ARRAY_TASK_ID", "%a"}, {"USER", "%u"}};
        for (const OptionUse& use : job.script.options) {
            const auto match = use.value.contains(u'$') || use.value.startsWith(u'~') ? variable.match(use.value)
                                                                                      : QRegularExpressionMatch();
            if (job.script.isCommandLine || use.spec == nullptr || !match.hasMatch() || use.is(Option::Wrap)) {
                continue;
            }
            Finding& finding =
                job.report(use.span, Text::tr("sbatch takes “%1” as it is written, since no shell reads this line. "
                                              "Write the value out, or give the option on the sbatch command line.")
                                         .arg(match.captured()));
            finding.severity = use.isValid() ? Severity::Warning : Severity::Error;
            QString mended = use.value;
            for (const auto& [name, pattern] : patterns) {
                mended.replace(QRegularExpression(R"(\$\{)" + name + R"(\}|\$)" + name + R"(\b)"), pattern);
            }
            if ((use.is(Option::Output) || use.is(Option::Error)) && !mended.contains(variable)
                && !use.valueSpan.isEmpty()) {
                finding.fix = replacement(use.valueSpan, quotedForDirective(mended).toUtf8());
            }
        }
    }};
}

} // namespace bw
