// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/json_object.h"

#include <array>
#include <charconv>

namespace bw::cli {

JsonObject::JsonObject(QString& output)
    : m_output(output)
{
    m_output += u'{';
}

void JsonObject::addKey(QStringView key)
{
    m_output.append(m_output.back() == u'{' ? u"\"" : QStringView(u",\"")).append(key).append(QStringView(u"\":"));
}

void JsonObject::write(std::nullopt_t /*unknown*/)
{
    m_output += QStringView(u"null");
}

void JsonObject::write(bool value)
{
    m_output += value ? QStringView(u"true") : QStringView(u"false");
}

void JsonObject::write(double value)
{
    if (!std::isfinite(value)) {
        write(std::nullopt);
        return;
    }
    std::array<char, 32> digits{};
    // Ten significant digits hide the noise of binary fractions.
    const auto written = value == std::floor(value) && std::abs(value) < 9e18
                             ? std::to_chars(digits.begin(), digits.end(), static_cast<qint64>(value))
                             : std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, 10);
    m_output += QLatin1String(digits.data(), written.ptr);
}

void JsonObject::write(const QString& text)
{
    const qsizetype begin = (m_output += u'"').size();
    m_output += text;
    escapeFrom(begin);
}

void JsonObject::write(const Text& text)
{
    const qsizetype begin = (m_output += u'"').size();
    text.appendTo(m_output);
    escapeFrom(begin);
}

void JsonObject::escapeFrom(qsizetype begin)
{
    const auto isSpecial = [](QChar c) {
        return static_cast<int>(c < u' ') | static_cast<int>(c == u'"') | static_cast<int>(c == u'\\');
    };
    int hasAny = 0;
    for (const QChar c : QStringView(m_output).sliced(begin)) {
        hasAny |= isSpecial(c);
    }
    if (hasAny != 0) {
        const QString text = m_output.sliced(begin);
        m_output.truncate(begin);
        for (const QChar c : text) {
            m_output += isSpecial(c) == 0 ? QString(c)
                        : c == u'\n'      ? "\\n"
                        : c < u' '        ? QString::asprintf("\\u%04x", c.unicode())
                                          : QString(u'\\') + c;
        }
    }
    m_output += u'"';
}

void JsonObject::write(const Finding& finding)
{
    const auto& fix = finding.fix;
    JsonObject object(m_output);
    object.add(u"id", finding.id)
        .add(u"severity", keyOf(finding.severity))
        .add(u"line", finding.line > 0 ? std::optional(finding.line) : std::nullopt)
        .add(u"title", finding.title)
        .add(u"message", finding.message)
        .addIfKnown(u"fix", !fix                        ? QString()
                            : fix->grade == Grade::Safe ? QStringLiteral("safe")
                                                        : QStringLiteral("review"));
    (fix ? object.add(u"fix_title", fix->title) : object.add(u"fix_title", std::nullopt))
        .add(u"fix_needs_confirmation", fix && fix->grade == Grade::Question);
    if (!finding.certainty) {
        return;
    }
    object.add(u"certainty", keyOf(*finding.certainty)).add(u"gain", finding.gain);
    if (!finding.toBeSure.isEmpty()) {
        object.add(u"to_be_sure", finding.toBeSure);
    }
    if (finding.period) {
        object.add(u"from_s", finding.period->from).add(u"to_s", finding.period->to);
    }
    if (!finding.recipe.isEmpty()) {
        object.add(u"new_scripts", finding.recipe);
    }
}

} // namespace bw::cli
