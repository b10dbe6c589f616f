// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"

#include "base/language.h"

#include <QCoreApplication>
#include <QLocale>

#include <limits>

namespace bw {
namespace {

QString formatNumber(double value, int decimals)
{
    // An SRU price such as 0.0021 needs its two significant digits.
    if (decimals > 0 && value != 0 && std::abs(value) < 1) {
        decimals = std::clamp(1 - static_cast<int>(std::floor(std::log10(std::abs(value)))), decimals, 6);
    }
    const double scale = std::pow(10.0, decimals);
    return QLocale().toString(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

Text durationText(Duration duration)
{
    const qint64 seconds = duration.count() % 60;
    const qint64 minutes = duration.count() / 60 % 60;
    const qint64 hours = duration.count() / 3600;
    if (hours >= 72 && hours % 24 == 0 && minutes == 0) {
        return Text::tr("%Ln day(s)", nullptr, hours / 24);
    }
    if (hours > 0) {
        return minutes == 0 ? Text::tr("%1 h").arg(Text::integer(hours))
                            : Text::tr("%1 h %2 min").arg(Text::integer(hours), Text::integer(minutes));
    }
    if (minutes > 0) {
        return seconds == 0 ? Text::tr("%1 min").arg(Text::integer(minutes))
                            : Text::tr("%1 min %2 s").arg(Text::integer(minutes), Text::integer(seconds));
    }
    return Text::tr("%1 s").arg(Text::integer(seconds));
}

} // namespace

Text::Text(Memory memory)
    : Text(mebibytes(memory.real()))
{
}

Text::Text(Bytes bytes)
    : Text(mebibytes(inMebibytes(bytes)))
{
}

Text::Text(Duration duration)
    : Text(durationText(duration))
{
}

Text::Text(Cores cores)
    : Text(Text::tr("%Ln core(s)", nullptr, cores.value()))
{
}

Text::Text(Cpus cpus)
    : Text(Text::tr("%Ln CPU(s)", nullptr, cpus.value()))
{
}

Text::Text(Gpus gpus)
    : Text(Text::tr("%Ln GPU(s)", nullptr, gpus.value()))
{
}

Text::Text(Nodes nodes)
    : Text(Text::tr("%Ln node(s)", nullptr, nodes.value()))
{
}

Text::Text(Tasks tasks)
    : Text(Text::tr("%Ln process(es)", nullptr, tasks.value()))
{
}

Text Text::tr(const char* source, const char* disambiguation, qint64 count)
{
    Text text;
    text.m_value =
        Phrase{source, disambiguation, static_cast<int>(std::min<qint64>(count, std::numeric_limits<int>::max()))};
    return text;
}

Text Text::number(double value, int decimals)
{
    Text text;
    text.m_value = Number{value, decimals};
    return text;
}

Text Text::integer(qint64 value)
{
    return number(static_cast<double>(value), 0);
}

Text Text::percent(double fraction)
{
    return Text::tr("%1%").arg(number(fraction * 100, fraction < 0.1 ? 1 : 0));
}

Text Text::mebibytes(double amount)
{
    return amount >= 1024 ? Text::tr("%1 GB").arg(number(amount / 1024, amount >= 100 * 1024 ? 1 : 2))
                          : Text::tr("%1 MB").arg(number(amount, amount >= 10 ? 0 : 1));
}

Text Text::joined(std::vector<Text> parts, const QString& separator)
{
    std::erase_if(parts, [](const Text& part) { return part.isEmpty(); });
    Text text;
    if (!parts.empty()) {
        text.m_value = Joined{separator};
        text.m_arguments = std::move(parts);
    }
    return text;
}

Text Text::list(const QStringList& items)
{
    return items.join(", ");
}

bool Text::isEmpty() const
{
    const auto* verbatim = std::get_if<QString>(&m_value);
    return verbatim != nullptr && verbatim->isEmpty();
}

QString Text::toString() const
{
    if (const auto* phrase = std::get_if<Phrase>(&m_value)) {
        return filledIn(QCoreApplication::translate("bw::Text", phrase->source, phrase->disambiguation, phrase->count));
    }
    if (const auto* figure = std::get_if<Number>(&m_value)) {
        return formatNumber(figure->value, figure->decimals);
    }
    if (const auto* translations = std::get_if<Translations>(&m_value)) {
        return translations->value(currentLanguage(), translations->value("en"));
    }
    if (const auto* join = std::get_if<Joined>(&m_value)) {
        QStringList parts;
        for (const Text& part : m_arguments) {
            parts << part.toString();
        }
        return parts.join(join->separator);
    }
    return filledIn(std::get<QString>(m_value));
}

QString Text::filledIn(const QString& pattern) const
{
    if (m_arguments.empty()) {
        return pattern;
    }
    QString result;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int place = pattern[i] == u'%' && i + 1 < pattern.size() ? pattern[i + 1].digitValue() : -1;
        if (place >= 1 && place <= std::ssize(m_arguments)) {
            result += m_arguments[place - 1].toString();
            ++i;
        } else {
            result += pattern[i];
        }
    }
    return result;
}

} // namespace bw
