// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/spelling.h"
#include "checks/check.h"

namespace bw {

Check checks::mailSettings()
{
    return {"mail-settings", Severity::Warning, Text::tr("An e-mail that will not come"), [](Inspection& job) {
        for (const OptionUse& use : job.script.options) {
            QStringList types =
                use.is(Option::MailType) && use.isValid() ? use.value.split(u',', Qt::SkipEmptyParts) : QStringList();
            const auto unknown = std::ranges::find_if(
                types, [](const QString& type) { return !mailTypes().contains(type, Qt::CaseInsensitive); });
            if (unknown != types.end()) {
                Finding& finding = job.report(
                    use.span, Text::joined({Text::tr("Slurm silently drops the event “%1”.").arg(*unknown),
                                            Text::tr("Use BEGIN, END, FAIL or ALL, with commas between them.")}));
                *unknown = closestSpelling(*unknown, mailTypes());
                if (!unknown->isEmpty() && !use.valueSpan.isEmpty()) {
                    finding.fix = replacement(use.valueSpan, types.join(u',').toUtf8());
                }
            }
        }
        if (job.find(Option::MailUser) != nullptr && job.find(Option::MailType) == nullptr && job.isFullyRead()) {
            Finding& finding =
                job.report({Option::MailUser}, Text::tr("Slurm sends nothing unless --mail-type says when."));
            finding.severity = Severity::Advice;
            finding.fix = job.grant({.words = {{Option::MailType, "END,FAIL"}}});
        }
    }};
}

} // namespace bw
