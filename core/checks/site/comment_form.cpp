// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "profile/site_comment.h"

namespace bw {

Check checks::commentForm()
{
    return {"comment-form", Severity::Error, Text::tr("The site requires a comment in its own form"),
            [](Inspection& job) {
        const QString written = job.request.word(Option::Comment);
        const QString wanted = composeComment(readComment(written, job.profile), job.profile);
        const auto fieldsOf = [](const QString& comment) {
            QStringList fields = comment.split(u';', Qt::SkipEmptyParts);
            fields.sort();
            return fields;
        };
        if (!wanted.isEmpty() && fieldsOf(written) != fieldsOf(wanted)) {
            const Text rule = Text::tr("%1 refuses a job without a comment such as %2, with values from its lists.")
                                  .arg(job.profile.name, spellOption(Option::Comment, wanted, quotedForDirective));
            job.report({Option::Comment}, Text::joined({rule, job.profile.questions.commentHelp})).fix =
                job.grant({.words = {{Option::Comment, wanted}}});
        }
    }};
}

} // namespace bw
