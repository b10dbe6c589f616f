// SPDX-License-Identifier: GPL-3.0-or-later
#include "profile/site_comment.h"

#include <QMap>

namespace bw {

QString composeComment(const QMap<QString, QString>& answers, const Profile& profile)
{
    QStringList parts;
    for (const CommentField& field : profile.questions.commentFields) {
        parts << field.key + u'=' + answers.value(field.key, field.fallback);
    }
    return parts.join(u';');
}

QMap<QString, QString> readComment(const QString& comment, const Profile& profile)
{
    QMap<QString, QString> answers;
    for (const QString& part : comment.split(u';', Qt::SkipEmptyParts)) {
        for (const CommentField& field : profile.questions.commentFields) {
            const QString written = part.section(u'=', -1).trimmed();
            const QString value = field.formerValues.value(written, written.toLower());
            if ((!part.contains(u'=') || part.section(u'=', 0, 0).trimmed() == field.key)
                && field.values.contains(value)) {
                answers[field.key] = value;
            }
        }
    }
    return answers;
}

} // namespace bw
