// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/syntax/repair.h"

#include <QRegularExpression>

namespace bw {
namespace {

QRegularExpression wholeValue(const QString& pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
}

double decimalValue(QString text)
{
    return text.replace(u',', u'.').toDouble();
}

QString repairedMemory(const QString& value)
{
    // Three digits after the comma may be thousands, so that form is left alone.
    static const QRegularExpression pattern =
        wholeValue(R"(([0-9]{1,9}(?:[.,][0-9]{1,2})?)([MGT])(?:i?B|o|io?|igs?|igabytes?|egabytes?)?)");
    const auto match = pattern.match(value);
    return match.hasMatch() ? formatMemory(Memory::roundedUp(decimalValue(match.captured(1))
                                                             * parseMemory(u'1' + match.captured(2))->real()))
                            : QString();
}

QString repairedTime(const QString& value)
{
    static const QRegularExpression withUnits = wholeValue(
        R"((?:([0-9]{1,4}(?:[.,][0-9]+)?)(?:d|days?|j|jours?))?(?:([0-9]{1,4}(?:[.,][0-9]+)?)(?:h|hrs?|hours?|heures?))?(?:([0-9]{1,6})(m|mn|mins?|minutes?)?)?)");
    static const QRegularExpression fourFields = wholeValue(R"(([0-9]+):([0-9]+:[0-9]+:[0-9]+))");
    if (const auto match = fourFields.match(value); match.hasMatch()) {
        return match.captured(1) + u'-' + match.captured(2);
    }
    const auto match = withUnits.match(value);
    const double minutes =
        decimalValue(match.captured(1)) * 1440 + decimalValue(match.captured(2)) * 60 + decimalValue(match.captured(3));
    const bool lastFieldIsClear = !match.hasCaptured(3) || match.hasCaptured(4) || match.hasCaptured(2);
    return minutes > 0 && lastFieldIsClear
               ? formatTimeLimit(std::chrono::minutes(static_cast<qint64>(std::ceil(minutes))))
               : QString();
}

QString rewritten(QString value, const QString& pattern, const QString& replacement)
{
    return value.replace(wholeValue(pattern), replacement);
}

QString repairedByGrammar(Grammar grammar, const QString& value)
{
    switch (grammar) {
    case Grammar::Memory:
        return repairedMemory(value);
    case Grammar::Time:
        return repairedTime(value);
    case Grammar::Array:
        return rewritten(value, R"(\{?([0-9]+)(?:\.\.|:)([0-9]+)\}?(%[0-9]+)?)", R"(\1-\2\3)");
    case Grammar::Gres:
        return rewritten(rewritten(value, R"(gpus?[:=]([0-9]+):([A-Za-z][\w.-]*))", R"(gpu:\2:\1)"),
                         R"((?:gpus?|gup)[:=]((?:[\w.-]+:)?[0-9]+))", R"(gpu:\1)");
    default:
        return value;
    }
}

} // namespace

QString repairedValue(const OptionSpec& spec, const QString& value, Release release)
{
    static const QRegularExpression noise(R"(\s+|[;,.]+\z)");
    const QString bare = QString(value).remove(noise);
    // Joining "1 30" would make a number that nobody wrote.
    static const QRegularExpression splitNumber(R"([0-9]\s+[0-9])");
    for (const QString& candidate : {bare, repairedByGrammar(spec.grammar, bare)}) {
        if (spec.grammar != Grammar::Any && !value.contains(splitNumber) && !candidate.isEmpty()
            && spec.accepts(candidate, release)) {
            return candidate;
        }
    }
    return {};
}

} // namespace bw
