// SPDX-License-Identifier: GPL-3.0-or-later
#include "lessons/loops.h"

#include <QRegularExpression>

namespace bw {

std::optional<ForLoop> loopAround(const Script& script, const Command& command)
{
    static const QRegularExpression keyword(
        R"((?:^|[;&])[ \t]*(?:do[ \t]+)?(?:for[ \t]+(\w+)[ \t]+in[ \t]+([^;\n]*)|(for|while|until|if|case)\b|(done|fi|esac)\b))",
        QRegularExpression::MultilineOption);
    if (!command.inLoop) {
        return std::nullopt;
    }
    QList<QRegularExpressionMatch> open;
    for (const QRegularExpressionMatch& match :
         keyword.globalMatch(QString::fromLatin1(script.bytes.left(command.span.begin)))) {
        match.hasCaptured(4) ? open.resize(std::max<qsizetype>(open.size() - 1, 0)) : open.append(match);
    }
    if (open.size() != 1 || !open.first().hasCaptured(1)) {
        return std::nullopt;
    }
    return ForLoop{open.first().capturedStart(), open.first().captured(1).toLatin1(),
                   open.first().captured(2).trimmed()};
}

std::optional<QByteArrayList> ForLoop::values(const Variables& variables, qint64 most) const
{
    static const QRegularExpression range(R"(^(?|\{(\d+)\.\.(\d+)\}|\$\(seq(?: +(\S+))? +(\S+) *\))$)");
    const auto expanded = [&](const QString& text) {
        return variables.valueOf({{}, text.toLatin1().replace('"', ""), true});
    };
    const auto match = range.match(list);
    if (!match.hasMatch()) {
        const QByteArray words = expanded(list).value_or("*").simplified();
        return words.contains('*') || words.contains('{') || words.count(' ') >= most ? std::nullopt
                                                                                      : std::optional(words.split(' '));
    }
    const auto bound = [&](const QString& text) {
        return parseInteger(QString::fromLatin1(expanded(text).value_or(""))).value_or(-1);
    };
    const qint64 first = match.hasCaptured(1) ? bound(match.captured(1)) : 1;
    const qint64 last = bound(match.captured(2));
    if (first < 0 || last < 0 || last > most) {
        return std::nullopt;
    }
    QByteArrayList numbers;
    for (qint64 value = first; value <= last; ++value) {
        numbers << QByteArray::number(value);
    }
    return numbers;
}

} // namespace bw
