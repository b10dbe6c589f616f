// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/cells.h"
#include "usage/line_reader.h"

#include <QRegularExpression>

namespace bw {
namespace {

/// What sites print of the GPUs after a job: tables of load and memory, or the box of dcgmi stats.
class GpuSummaryReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
        if (line.size() > 200
            || (m_table == Table::None && m_gpus.isEmpty() && !line.contains(u"GPU")
                && !line.contains(u"statistics for job"))) {
            return false;
        }
        const QString text = withoutMargin(line).toString().simplified();
        return readTables(text) || readBox(text);
    }

    void finish() override
    {
        if (!m_gpus.isEmpty()) {
            Job job{.id = m_jobId, .origin = Origin::Metrics};
            job.changeDetail([&](Detail& detail) { detail.gpus = std::exchange(m_gpus, {}); });
            reading.add(job);
        }
    }

private:
    enum class Table { None, Load, Memory };

    bool readTables(const QString& text)
    {
        static const QRegularExpression row(R"(^(\S+) (\d+) (\d[\d.,]*) \d[\d.,]* (\d[\d.,]*)$)");
        if (text == u"GPU load" || text == u"GPU memory") {
            m_table = text == u"GPU load" ? Table::Load : Table::Memory;
            return true;
        }
        const auto match = m_table == Table::None ? QRegularExpressionMatch() : row.match(text);
        if (!match.hasMatch()) {
            m_table = text.isEmpty() || text.startsWith(u"Hostname") ? m_table : Table::None;
            return false;
        }
        GpuUse& use = gpuAmong(m_gpus, match.captured(1), match.captured(2));
        if (m_table == Table::Load) {
            use.mean = decimalIn(match.capturedView(3)).value_or(0) / 100;
            use.peak = decimalIn(match.capturedView(4)).value_or(0) / 100;
        } else {
            use.memoryUsed = measuredBytes(bytesIn(match.capturedView(4), 1024 * bytesInMebibyte));
        }
        return true;
    }

    bool readBox(const QString& text)
    {
        static const QRegularExpression entry(
            R"(statistics for job: (?<job>\d+)|^\| GPU ID: (?<gpu>\d+)|^\| SM Utilization \(%\) \| Avg: (?<mean>\d+), Max: (?<peak>\d+)|^\| Max GPU Memory Used \(bytes\) \| (?<bytes>\d+))");
        const auto match = entry.match(text);
        const auto number = [&](const char* name) { return decimalIn(match.capturedView(QString(name))); };
        if (number("job")) {
            finish();
            m_jobId = match.captured("job");
        } else if (number("gpu")) {
            gpuAmong(m_gpus, {}, match.captured("gpu"));
        } else if (number("mean") && !m_gpus.isEmpty()) {
            m_gpus.last().mean = *number("mean") / 100;
            m_gpus.last().peak = number("peak").value_or(0) / 100;
        } else if (number("bytes") && !m_gpus.isEmpty()) {
            m_gpus.last().memoryUsed = measuredBytes(number("bytes"));
        }
        return match.hasMatch();
    }

    Table m_table = Table::None;
    QString m_jobId;
    QList<GpuUse> m_gpus;
};

} // namespace

std::unique_ptr<LineReader> gpuSummaryReader(Reading& reading)
{
    return std::make_unique<GpuSummaryReader>(reading);
}

} // namespace bw
