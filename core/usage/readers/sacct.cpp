// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/readers/sacct_table.h"

#include <future>

namespace bw {
namespace {

/// Parses the later lines of a chunk on another core, while the earlier ones are read.
class RowsAhead
{
public:
    void start(const SacctLayout& layout, std::span<const QStringView> lines, qint64 firstNumber)
    {
        m_firstNumber = firstNumber;
        m_parsing = std::async(std::launch::async, [this, lines, own = layout]() mutable {
            Cells cells;
            for (const QStringView line : lines) {
                own.split(line, cells);
                if (std::ssize(cells) == own.width()) {
                    const SacctRow row(own, cells);
                    m_rows.push_back(SacctTable::parse(row, row.isStepOf(nullptr), m_names));
                } else {
                    m_rows.emplace_back();
                }
            }
        });
    }

    void stop()
    {
        m_parsing = {}; // Waits for it.
        m_rows.clear();
    }

    /// Null for a line that was not parsed ahead.
    SacctTable::Parsed* rowOf(qint64 number)
    {
        if (number >= m_firstNumber && m_parsing.valid()) {
            m_parsing.get();
        }
        return number >= m_firstNumber && number - m_firstNumber < std::ssize(m_rows) ? &m_rows[number - m_firstNumber]
                                                                                      : nullptr;
    }

private:
    Names m_names;
    std::vector<SacctTable::Parsed> m_rows;
    qint64 m_firstNumber = 0;
    std::future<void> m_parsing;
};

class SacctReader : public LineReader
{
public:
    using LineReader::LineReader;

    void expect(std::span<const QStringView> lines) override
    {
        constexpr size_t fewestWorthAThread = 200;
        m_ahead.stop();
        if (m_layout && lines.size() >= fewestWorthAThread) {
            const size_t own = lines.size() * 9 / 20; // This thread also stores every row.
            m_ahead.start(*m_layout, lines.subspan(own), reading.line + 1 + static_cast<qint64>(own));
        }
    }

    bool read(QStringView line) override
    {
        if (auto* row = m_held.isEmpty() ? m_ahead.rowOf(reading.line) : nullptr;
            row != nullptr && m_table.addIfPlain(*row)) {
            return true;
        }
        if (m_layout && (readContinuation(line) || readRow(line))) {
            return true;
        }
        // A command that is continued with a backslash.
        if (m_command.isEmpty() ? line.endsWith(u'\\') && line.contains(u"sacct") : m_command.size() < 8000) {
            m_command += line.chopped(line.endsWith(u'\\') ? 1 : 0).mid(line.startsWith(u"> ") ? 2 : 0);
            return line.endsWith(u'\\') || start(SacctLayout::fromCommand(std::exchange(m_command, {})), false);
        }
        return start(SacctLayout::fromCommand(line), false) || start(SacctLayout::fromHeader(line), true)
               || (m_layout && (m_layout->takeRuler(line) || holdOrLeaveOut(line)));
    }

    void finish() override
    {
        dropHeldRow();
        m_table.handOver(reading);
    }

private:
    bool start(std::optional<SacctLayout> layout, bool isHeader)
    {
        if (!layout) {
            return false;
        }
        if (layout != m_layout) {
            finish();
        }
        m_ahead.stop();
        m_layout = std::move(layout);
        if (isHeader) {
            reading.hint = Text::tr("This is a sacct table with no jobs. By default sacct lists only today's: add -S "
                                    "with an earlier date.");
        }
        return true;
    }

    bool readRow(QStringView line)
    {
        m_layout->split(line, m_cells);
        if (std::ssize(m_cells) == m_layout->width()) {
            return m_table.add(SacctRow(*m_layout, m_cells));
        }
        return std::ssize(m_cells) > m_layout->width()
               && std::ranges::any_of(m_layout->waysToRejoin(m_cells),
                                      [&](const Cells& way) { return m_table.add(SacctRow(*m_layout, way)); });
    }

    /// A line break in a job's name splits its row.
    bool readContinuation(QStringView line)
    {
        constexpr qint64 mostBreaks = 8;
        if (m_held.isEmpty()) {
            return false;
        }
        m_layout->split(line, m_cells);
        if (std::ssize(m_cells) < m_layout->width() && reading.line - m_heldLine <= mostBreaks) {
            const QString whole = m_held + u'\n' + line.toString();
            m_layout->split(whole, m_cells);
            const bool isStillShort = std::ssize(m_cells) < m_layout->width();
            if (std::ssize(m_cells) == m_layout->width() ? m_table.add(SacctRow(*m_layout, m_cells))
                                                         : isStillShort && !startsWithId(line)) {
                m_held = isStillShort ? whole : QString();
                return true;
            }
        }
        dropHeldRow();
        return false;
    }

    QStringView idIn(QStringView line)
    {
        m_layout->split(line, m_cells);
        m_cells.resize(m_layout->width());
        return SacctRow(*m_layout, m_cells).jobId();
    }

    bool startsWithId(QStringView line) { return !idIn(line).isEmpty(); }

    /// Only what looks like a row is one: a log may go on under the table.
    bool holdOrLeaveOut(QStringView line)
    {
        m_layout->split(line, m_cells);
        const qsizetype filled = std::ranges::count_if(m_cells, [](QStringView cell) { return !cell.isEmpty(); });
        const bool isShort = std::ssize(m_cells) < m_layout->width();
        const bool hasMostCells = !m_layout->isFixedWidth() && std::ssize(m_cells) * 2 > m_layout->width();
        const bool mayLackItsId = isShort && m_cells.size() > 1 && !m_layout->has(Column::Id);
        const bool isRow =
            hasMostCells || mayLackItsId || (startsWithId(line) && (filled > 1 || !m_layout->isFixedWidth()));
        if (filled == 0 || !isRow) {
            return false;
        }
        m_held = line.toString();
        m_heldLine = reading.line;
        if (!isShort) {
            dropHeldRow();
        }
        return true;
    }

    void dropHeldRow()
    {
        if (!m_held.isEmpty()) {
            const QString row = std::exchange(m_held, {});
            // A spreadsheet's own row, such as "Total", is no job's.
            const QStringView id = idIn(row);
            if (const QStringView cell = m_layout->cell(m_cells, Column::Id);
                cell.isEmpty() || std::ranges::any_of(cell, isDigit)) {
                m_table.noteLoss(id);
            }
            reading.leaveOut(row.section(u'\n', 0, 0), m_heldLine);
        }
    }

    std::optional<SacctLayout> m_layout;
    SacctTable m_table;
    RowsAhead m_ahead;
    Cells m_cells;
    QString m_command;
    QString m_held;
    qint64 m_heldLine = 0;
};

} // namespace

std::unique_ptr<LineReader> sacctReader(Reading& reading)
{
    return std::make_unique<SacctReader>(reading);
}

} // namespace bw
