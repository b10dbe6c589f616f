// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/table.h"

#include "base/parallel.h"
#include "cli/output.h"

#include <numeric>

namespace bw::cli {
namespace {

/// Hangul takes two columns of a terminal.
constexpr qsizetype columnsOf(char16_t c)
{
    return c >= 0xAC00 && c <= 0xD7A3 ? 2 : 1;
}

} // namespace

void Table::add(const Text& cell)
{
    const qsizetype begin = m_row.size();
    cell.appendTo(m_row);
    endCell(begin);
}

void Table::add(const QString& cell)
{
    m_row += cell;
    endCell(m_row.size() - cell.size());
}

void Table::endCell(qsizetype begin)
{
    qsizetype width = 0;
    for (QChar *c = m_row.data() + begin, *end = m_row.end(); c != end; ++c) {
        *c = isControl(*c) ? QChar(u' ') : *c;
        width += columnsOf(c->unicode());
    }
    if (m_column == m_widths.size()) {
        m_widths << 0;
    }
    // One long cell does not widen every row.
    width = std::min<qsizetype>(width, 60);
    m_widths[m_column] = std::max(m_widths.at(m_column), width);
    m_cellWidths.push_back(static_cast<quint8>(width));
    ++m_column;
    m_row += u'\t';
}

void Table::endRow()
{
    m_row.back() = u'\n';
    m_rows += m_row.toUtf8();
    m_row.resize(0);
    m_column = 0;
}

QByteArray Table::linedUp(const QList<qsizetype>& widths) const
{
    const qsizetype padding = std::accumulate(widths.begin(), widths.end(), qsizetype{0}) + 2 * widths.size();
    const auto addLength = [](qsizetype sum, const auto& addition) { return sum + 3 * addition.second.size() + 1; };
    QByteArray lines(std::accumulate(m_additions.begin(), m_additions.end(), m_rows.size(), addLength)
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
    QList<qsizetype> widths = parts.first().m_widths;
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
