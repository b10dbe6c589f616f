// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/text.h"

#include "base/language.h"

#include <QCoreApplication>
#include <QLocale>

#include <array>
#include <limits>

namespace bw {
namespace {

/// The current language's phrases and signs. Qt takes a lock and a search for each, which a long table would feel.
class Phrasebook
{
public:
    static Phrasebook& current()
    {
        thread_local Phrasebook book;
        if (book.m_edition != languageEdition()) {
            book = {};
        }
        return book;
    }

    QString translated(const char* source, const char* disambiguation, int count)
    {
        const Key key{source, disambiguation, count};
        auto& [known, phrase] =
            m_phrases[(reinterpret_cast<quintptr>(source) + 61 * static_cast<quintptr>(count)) % placeCount];
        if (known != key) {
            known = key;
            phrase = QCoreApplication::translate("bw::Text", source, disambiguation, count);
        }
        return phrase;
    }

    void appendNumber(QString& output, double value, int decimals) const
    {
        constexpr std::array scales{1, 10, 100, 1000, 10'000, 100'000, 1'000'000};
        // An SRU price such as 0.0021 needs its two significant digits.
        while (decimals > 0 && decimals < 6 && value != 0 && std::abs(value) < 1
               && std::abs(value) * scales[decimals] < 10) {
            ++decimals;
        }
        const double scaled = std::round(value * scales[decimals]);
        if (std::isnan(scaled) || scaled < 0 || scaled >= 1e15) {
            output += QLocale().toString(scaled / scales[decimals], 'f', QLocale::FloatingPointShortest);
            return;
        }
        auto digits = static_cast<quint64>(scaled);
        for (; decimals > 0 && digits % 10 == 0; --decimals) {
            digits /= 10;
        }
        std::array<QChar, 32> buffer;
        QChar* begin = buffer.end();
        for (int place = -decimals; digits > 0 || place <= 0; ++place, digits /= 10) {
            if (place >= 0 && place % 3 == 0 && begin != buffer.end()) {
                *--begin = place == 0 ? m_decimalPoint : m_groupSeparator;
            }
            *--begin = QChar(static_cast<char16_t>(u'0' + digits % 10));
        }
        output.append(begin, buffer.end() - begin);
    }

    QString language = currentLanguage();

private:
    using Key = std::tuple<const char*, const char*, int>;
    static constexpr size_t placeCount = 4093;

    int m_edition = languageEdition();
    QChar m_decimalPoint = QLocale().decimalPoint().front();
    QChar m_groupSeparator = QLocale().groupSeparator().front();
    /// A phrase has one place, and gives it up to the next that needs it.
    std::vector<std::pair<Key, QString>> m_phrases{placeCount};
};

/// Fills %1, %2… by asking for each in turn.
template <typename Fill>
void appendFilled(QString& output, QStringView pattern, qsizetype count, const Fill& fill)
{
    for (qsizetype sign = count > 0 ? pattern.indexOf(u'%') : -1; sign >= 0 && sign + 1 < pattern.size();
         sign = pattern.indexOf(u'%')) {
        const int place = pattern[sign + 1].unicode() - u'1';
        const bool isPlaceholder = place >= 0 && place < std::min<qsizetype>(count, 9);
        output += pattern.first(isPlaceholder ? sign : sign + 1);
        if (isPlaceholder) {
            fill(place);
        }
        pattern = pattern.sliced(sign + (isPlaceholder ? 2 : 1));
    }
    output += pattern;
}

} // namespace

Text Text::amount(const Text& phrase, double first, int decimals, qint64 second)
{
    Text text;
    text.m_value = Amount{std::get<Phrase>(phrase.m_value).source, first, static_cast<qint16>(second),
                          static_cast<qint8>(decimals)};
    return text;
}

Text Text::duration(Duration duration)
{
    const qint64 seconds = duration.count() % 60;
    const qint64 minutes = duration.count() / 60 % 60;
    const qint64 hours = duration.count() / 3600;
    if (hours >= 72 && hours % 24 == 0 && minutes == 0) {
        return Text::tr("%Ln day(s)", nullptr, hours / 24);
    }
    if (hours > 0) {
        return amount(minutes == 0 ? Text::tr("%1 h") : Text::tr("%1 h %2 min"), static_cast<double>(hours), 0,
                      minutes);
    }
    if (minutes > 0) {
        return amount(seconds == 0 ? Text::tr("%1 min") : Text::tr("%1 min %2 s"), static_cast<double>(minutes), 0,
                      seconds);
    }
    return amount(Text::tr("%1 s"), static_cast<double>(seconds), 0);
}

Text::Text(Memory memory)
    : Text(mebibytes(memory.real()))
{
}

Text::Text(Bytes bytes)
    : Text(mebibytes(inMebibytes(bytes)))
{
}

Text::Text(Duration duration)
    : Text(Text::duration(duration))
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
    text.m_value = Number{value, std::clamp(decimals, 0, 6)};
    return text;
}

Text Text::integer(qint64 value)
{
    return number(static_cast<double>(value), 0);
}

Text Text::percent(double fraction)
{
    return amount(Text::tr("%1%"), fraction * 100, fraction < 0.1 ? 1 : 0);
}

Text Text::mebibytes(double size)
{
    return size >= 1024 ? amount(Text::tr("%1 GB"), size / 1024, size >= 100 * 1024 ? 1 : 2)
                        : amount(Text::tr("%1 MB"), size, size >= 10 ? 0 : 1);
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
    QString text;
    appendTo(text);
    return text;
}

void Text::appendTo(QString& output) const
{
    const auto fill = [&](QStringView pattern) {
        appendFilled(output, pattern, std::ssize(m_arguments), [&](int place) { m_arguments[place].appendTo(output); });
    };
    if (const auto* phrase = std::get_if<Phrase>(&m_value)) {
        fill(Phrasebook::current().translated(phrase->source, phrase->disambiguation, phrase->count));
    } else if (const auto* figure = std::get_if<Number>(&m_value)) {
        Phrasebook::current().appendNumber(output, figure->value, figure->decimals);
    } else if (const auto* figures = std::get_if<Amount>(&m_value)) {
        Phrasebook& book = Phrasebook::current();
        appendFilled(output, book.translated(figures->source, nullptr, -1), 2, [&](int place) {
            book.appendNumber(output, place == 0 ? figures->first : figures->second, figures->decimals);
        });
    } else if (const auto* translations = std::get_if<Translations>(&m_value)) {
        const auto own = translations->constFind(Phrasebook::current().language);
        // The codes are in order, so English comes first where it is there.
        output += own != translations->cend() ? *own : translations->first();
    } else if (const auto* join = std::get_if<Joined>(&m_value)) {
        for (const Text& part : m_arguments) {
            output += &part == m_arguments.data() ? QStringView() : join->separator;
            part.appendTo(output);
        }
    } else {
        fill(std::get<QString>(m_value));
    }
}

} // namespace bw
