// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/table.h"

#include "base/parallel.h"
#include "cli/output.h"

#include <numeric>
#include <span>

namespace bw::cli {
namespace {

/// Hangul is, in a terminal.
constexpr bool isTwoColumnsWide(QChar c)
{
    return c.unicode() >= 0xAC00 && c.unicode() <= 0xD7A3;
}

} // namespace

void Table::add(const Text& cell)
{
    m_text.resize(0);
    cell.appendTo(m_text);
    add(m_text);
}

void Table::add(const QString& cell)
{
    const size_t begin = m_rows.size();
    m_rows.resize(begin + cell.size() + 1, '\t');
    // Most cells are plain ASCII, which is copied and checked in one pass.
    bool isPlain = true;
    char* out = &m_rows[begin];
    for (const char16_t c : std::span(QStringView(cell).utf16(), cell.size())) {
        isPlain &= c >= 0x20 && c < 0x7F;
        *out++ = static_cast<char>(c);
    }
    qsizetype width = cell.size();
    if (!isPlain) {
        QString safe = cell;
        std::ranges::replace_if(safe, isControl, QChar(u' '));
        width += std::ranges::count_if(std::as_const(safe), isTwoColumnsWide);
        m_rows.resize(begin);
        m_rows.append(safe.toUtf8().constData()) += '\t';
    }
    if (m_column == m_widths.size()) {
        m_widths.push_back(0);
    }
    // One long cell does not widen every row.
    width = std::min<qsizetype>(width, 60);
    m_widths[m_column] = std::max(m_widths[m_column], width);
    m_cellWidths.push_back(static_cast<quint8>(width));
    ++m_column;
}

void Table::endRow()
{
    m_rows.back() = '\n';
    m_column = 0;
}

QByteArray Table::linedUp(const QList<qsizetype>& widths) const
{
    const qsizetype padding = std::accumulate(widths.begin(), widths.end(), qsizetype{0}) + 2 * widths.size();
    const auto addLength = [](qsizetype sum, const auto& addition) { return sum + 3 * addition.second.size() + 1; };
    QByteArray lines(std::accumulate(m_additions.begin(), m_additions.end(), qsizetype{std::ssize(m_rows)}, addLength)
                         + std::ssize(m_cellWidths) / std::max<qsizetype>(widths.size(), 1) * padding,
                     ' ');
    char* out = lines.data();
    char* lineEnd = out; // A line does not end in spaces.
    auto width = m_cellWidths.begin();
    const char* cell = out;
    qsizetype column = 0;
    qsizetype row = 0;
    auto addition = m_additions.begin();
    for (const char c : m_rows) {
        if (c == '\t') {
            out += std::max<qsizetype>(widths[column++] - *width++, 0) + 2;
            cell = out;
        } else if (c == '\n') {
            for (; addition != m_additions.end() && addition->first == row; ++addition) {
                if (const QByteArray item = addition->second.toUtf8();
                    std::string_view(cell, out).find(item.constData()) == std::string_view::npos) {
                    out = std::fill_n(out, out == cell ? 0 : 1, ',');
                    lineEnd = out = std::ranges::copy(item, out).out;
                }
            }
            ++row;
            out = lineEnd;
            *out++ = c;
            lineEnd = out;
            column = 0;
            ++width;
        } else {
            *out++ = c;
            lineEnd = out;
        }
    }
    lines.truncate(out - lines.constData());
    return lines;
}

void Table::print(const QList<Table>& parts)
{
    QList<qsizetype> widths(parts.first().m_widths.begin(), parts.first().m_widths.end());
    for (const Table& part : parts) {
        std::ranges::transform(part.m_widths, widths, widths.begin(),
                               [](qsizetype a, qsizetype b) { return std::max(a, b); });
    }
    inBatches(parts.size(), [&](qsizetype begin, qsizetype end) {
        QByteArrayList texts;
        std::ranges::transform(parts.begin() + begin, parts.begin() + end, std::back_inserter(texts),
                               [&](const Table& part) { return part.linedUp(widths); });
        return texts;
    }, [](const QByteArrayList& texts) { std::ranges::for_each(texts, printBytes); }, 1);
}

} // namespace bw::cli
