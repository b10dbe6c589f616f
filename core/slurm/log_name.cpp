// SPDX-License-Identifier: GPL-3.0-or-later
#include "slurm/log_name.h"

#include <QHash>
#include <QRegularExpression>

namespace bw {

QString logNameOf(QString pattern, const Request& request, const QString& jobId)
{
    static const QRegularExpression placeholder(R"(%(\d{0,2})([%AaJjNnstux]))");
    if (pattern.isEmpty()) {
        pattern = request.array ? "slurm-%A_%a.out" : "slurm-%j.out";
    }
    const QHash<QChar, QString> values{
        {u'%', "%"},
        {u'A', jobId},
        {u'j', jobId},
        {u'J', jobId},
        {u'a', request.array ? QString::number(request.array->firstIndex) : "4294967294"},
        {u'N', "NODE"},
        {u'n', "0"},
        {u't', "0"},
        {u's', "batch"},
        {u'u', "USER"},
        {u'x', request.words.value(Option::JobName, "SCRIPT")}};
    QString name;
    qsizetype copied = 0;
    for (const auto& match : placeholder.globalMatch(pattern)) {
        const QString value = values[match.capturedView(2).front()];
        name +=
            pattern.mid(copied, match.capturedStart() - copied)
            + (parseInteger(value) ? value.rightJustified(std::min(match.capturedView(1).toInt(), 10), u'0') : value);
        copied = match.capturedEnd();
    }
    return name + pattern.mid(copied);
}

bool differsByArrayTask(const QString& pattern)
{
    static const QRegularExpression perTask(R"(%\d*[ajJ])");
    return QString(pattern).remove("%%").contains(perTask);
}

} // namespace bw
