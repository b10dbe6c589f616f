// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/line_reader.h"
#include "usage/merge.h"
#include "usage/readers/json_documents.h"
#include "usage/readers/sacct_row.h"

#include <deque>

namespace bw {
namespace {

/// The jobs of one table. Steps usually follow their job, but a spreadsheet may have sorted them anywhere.
class SacctTable
{
public:
    bool isEmpty() const { return m_jobs.isEmpty(); }

    /// False for a bad row, which leaves no trace.
    bool add(SacctRow row)
    {
        const Job* previous = m_latest >= 0 ? &m_jobs.at(m_latest) : nullptr;
        if (row.isStepOf(previous)) {
            const Step step = row.step();
            if (!row.isBad()) {
                const bool followsItsJob =
                    previous != nullptr && (previous->id == row.jobId() || row.jobId().endsWith(u'+'));
                m_steps[followsItsJob ? m_latest : placeFor(row.jobId())].add(step);
            }
            return !row.isBad();
        }
        Job job = row.job(m_names);
        const auto cpuSeconds = row.cpuSeconds();
        if (row.isBad()) {
            return false;
        }
        const qsizetype known = placeOf(job.id);
        if (known >= 0 && m_jobs.at(known).origin != Origin::Accounting) {
            m_jobs[m_latest = known] = std::move(job);
        } else {
            m_hasRepeats = m_hasRepeats || known >= 0;
            append(std::move(job));
        }
        m_steps[m_latest].setCpuSeconds(cpuSeconds);
        if (auto stats = jobstatsInComment(row.cell(Column::AdminComment))) {
            m_jobstats.emplace_back(m_latest, std::move(*stats));
        }
        return true;
    }

    /// The row of this job, or of one of its steps, could not be read. With no id, the latest job's.
    void noteLoss(QStringView id)
    {
        if (const qsizetype place = id.isEmpty() ? m_latest : placeFor(id); place >= 0) {
            m_steps[place].noteLoss();
            m_lost << place;
        }
    }

    void handOver(Reading& reading)
    {
        for (qsizetype place = 0; place < m_jobs.size(); ++place) {
            m_steps[place].applyTo(m_jobs[place]);
        }
        for (auto& [place, stats] : m_jobstats) {
            absorb(m_jobs[place], std::move(stats));
        }
        // Steps say nothing of a job whose own row was bad.
        for (const qsizetype place : std::as_const(m_lost)) {
            m_jobs[place].standsFor = m_jobs[place].origin == Origin::Accounting ? m_jobs[place].standsFor : 0;
        }
        if (!m_lost.isEmpty()) {
            m_jobs.removeIf([](const Job& job) { return job.standsFor == 0; });
        }
        reading.mayRepeatJobs = reading.mayRepeatJobs || m_hasRepeats || (!reading.usage.jobs.isEmpty() && !isEmpty());
        reading.usage.jobs.isEmpty() ? reading.usage.jobs.swap(m_jobs) : reading.usage.jobs.append(std::move(m_jobs));
        *this = {};
    }

private:
    /// While ids rise, as sacct prints them, a higher one is new and no index is needed.
    qsizetype placeOf(QStringView id)
    {
        if (id.isEmpty() || id.endsWith(u'+') || isEmpty()) {
            return -1;
        }
        if (const QString& last = m_jobs.constLast().id;
            m_indexed == 0 && (id.size() != last.size() ? id.size() > last.size() : id > last)) {
            return -1;
        }
        for (; m_indexed < m_jobs.size(); ++m_indexed) {
            m_places[m_jobs.at(m_indexed).id] = m_indexed;
        }
        return m_places.value(QString::fromRawData(id.data(), id.size()), -1);
    }

    /// A time window can leave steps without their job's row.
    qsizetype placeFor(QStringView id)
    {
        if (m_latest = placeOf(id); m_latest < 0) {
            append({.id = id.toString(), .origin = Origin::Log});
        }
        return m_latest;
    }

    void append(Job job)
    {
        m_latest = m_jobs.size();
        m_jobs.append(std::move(job));
        m_steps.emplace_back();
    }

    QList<Job> m_jobs;
    std::deque<Steps> m_steps;
    std::vector<std::pair<qsizetype, Job>> m_jobstats;
    QList<qsizetype> m_lost;
    QHash<QString, qsizetype> m_places;
    qsizetype m_indexed = 0;
    qsizetype m_latest = -1;
    Names m_names;
    bool m_hasRepeats = false;
};

class SacctReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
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
        if (filled == 0
            || !(hasMostCells || mayLackItsId || (startsWithId(line) && (filled > 1 || !m_layout->isFixedWidth())))) {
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
            m_table.noteLoss(idIn(row));
            reading.leaveOut(row.section(u'\n', 0, 0), m_heldLine);
        }
    }

    std::optional<SacctLayout> m_layout;
    SacctTable m_table;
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
