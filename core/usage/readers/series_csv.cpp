// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/readers/series_table.h"

#include <QRegularExpression>

namespace bw {
namespace {

/// Our own CSV, nvidia-smi's and Grafana's: a header with a time, then rows of figures.
class SeriesCsvReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
        if (m_table && line.contains(m_separator)) {
            splitCells(line.startsWith(m_margin) ? line.sliced(m_margin.size()) : line, m_separator, m_cells);
            if (std::ranges::any_of(line, isDigit) && m_table->add(m_cells)) {
                return true;
            }
        } else {
            m_cells.clear();
        }
        const bool wasMeantAsRow = m_table && m_cells.size() > 1 && std::ranges::any_of(line, isDigit)
                                   && (m_table->startsWithTime(m_cells)
                                       || (!m_table->isEmpty() && std::ssize(m_cells) == m_table->names().size()));
        if (readHeader(line)) {
            return true;
        }
        if (wasMeantAsRow) {
            reading.leaveOut(line);
        }
        return wasMeantAsRow;
    }

    void finish() override
    {
        if (m_table) {
            m_table->handOver(reading);
        }
    }

private:
    bool readHeader(QStringView line)
    {
        static const QRegularExpression telling(
            R"(\b(?:time|date|seconds|elapsed_s|temps|heure|utilization\.|memory\.|power\.)|시간)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression query(R"(nvidia-smi.*--query-gpu[= ]"?([\w.,]+))");
        constexpr qsizetype longestHeader = 4'000'000;
        const QString text = line.size() > longestHeader ? QString() : withoutMargin(line).toString();
        if (!text.contains(telling)) {
            return false;
        }
        // The command names the columns of a log that has no header.
        const QString fields = query.match(text).captured(1);
        for (const QStringView separator : {u"\t", u";", u",", u"|"}) {
            splitCells(fields.isEmpty() ? text : fields, separator, m_cells);
            QStringList names;
            std::ranges::transform(m_cells, std::back_inserter(names), unquoted);
            while (!names.isEmpty() && names.last().isEmpty()) {
                names.removeLast();
            }
            if (m_table && names == m_table->names() && separator == m_separator) {
                if (!m_table->isEmpty()) {
                    m_table->noteRepeatedHeader();
                }
                return true;
            }
            if (SeriesTable table(names); names.size() > 1 && table.isPlausible()) {
                finish();
                m_table = std::move(table);
                m_separator = separator;
                m_margin = fields.isEmpty()
                               ? line.first(withoutMargin(line).begin() - line.begin()).toString().remove(u'\t')
                               : QString();
                return true;
            }
        }
        return false;
    }

    std::optional<SeriesTable> m_table;
    QStringView m_separator;
    QString m_margin;
    Cells m_cells;
};

} // namespace

std::unique_ptr<LineReader> seriesCsvReader(Reading& reading)
{
    return std::make_unique<SeriesCsvReader>(reading);
}

} // namespace bw
