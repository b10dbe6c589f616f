// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/table.h"

#include "cli/output.h"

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
    for (QChar* c = m_row.data() + begin; c != m_row.constEnd(); ++c) {
        *c = isControl(*c) ? QChar(u' ') : *c;
        width += columnsOf(c->unicode());
    }
    if (m_column == m_widths.size()) {
        m_widths << 0;
    }
    m_widths[m_column] = std::max(m_widths[m_column], width);
    m_cellWidths.push_back(static_cast<quint8>(std::min<qsizetype>(width, 255)));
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
    std::string lines;
    auto width = m_cellWidths.begin();
    qsizetype column = 0;
    for (const char *begin = m_rows.begin(), *end = begin; begin != m_rows.end(); begin = end + 1, ++width) {
        end = std::find_if(begin, m_rows.end(), [](char c) { return c == '\t' || c == '\n'; });
        lines.append(begin, end);
        if (*end == '\t') {
            lines.append(std::max<qsizetype>(std::min<qsizetype>(widths[column++], 60) - *width, 0) + 2, ' ');
        } else {
            lines.erase(lines.find_last_not_of(' ') + 1).push_back('\n');
            column = 0;
        }
    }
    return QByteArray::fromStdString(lines);
}

void Table::print(const QList<Table>& parts)
{
    QList<qsizetype> widths = parts.first().m_widths;
    for (const Table& part : parts) {
        std::ranges::transform(part.m_widths, widths, widths.begin(),
                               [](qsizetype a, qsizetype b) { return std::max(a, b); });
    }
    for (const Table& part : parts) {
        printBytes(part.linedUp(widths));
    }
}

} // namespace bw::cli
