// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/cells.h"
#include "usage/line_reader.h"
#include "usage/readers/tres.h"

#include <QRegularExpression>

namespace bw {
namespace {

/// seff-array's summary of all the tasks of an array.
class SeffArrayReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
        static const QRegularExpression entry(
            R"(^(Average CPU Efficiency|Average Memory Usage|Average Run-time|[\w /]+(?=:)):? *(.*)$)");
        static const QRegularExpression cpus(R"((\d+) cores on (\d+) node)");
        if (withoutMargin(line) == u"Job Information") {
            finish();
            m_job = Job{.standsFor = 0, .isAverage = true};
            return true;
        }
        const auto match = m_job ? entry.match(withoutMargin(line).toString().simplified()) : QRegularExpressionMatch();
        const QString label = match.captured(1);
        QString value = match.captured(2);
        if (label == u"ID" || label == u"Name" || label == u"Cluster") {
            (label == u"ID" ? m_job->id : label == u"Name" ? m_job->name : m_job->cluster) = value;
        } else if (label == u"User/Group") {
            m_job->user = value.section(u'/', 0, 0);
        } else if (label == u"Requested CPUs") {
            m_job->cpus = countIn<Cpus>(cpus.match(value).captured(1));
            m_job->nodes = countIn<Nodes>(cpus.match(value).captured(2));
        } else if (label == u"Requested Memory") {
            m_job->memoryAllocated = allocatedMemory(bytesIn(value));
        } else if (label == u"Requested Time") {
            m_job->timeLimit = asDuration(secondsIn(value));
        } else if (!stateIn(label).isEmpty() && wholeIn(value)) {
            m_job->state = m_job->state.isEmpty() ? stateIn(label) : m_job->state;
            m_job->standsFor += *wholeIn(value);
        } else if (label == u"Average CPU Efficiency" && decimalIn(value.remove(u'%'))) {
            m_job->cpuEfficiency = *decimalIn(value) / 100;
        } else if (label == u"Average Memory Usage") {
            m_job->memoryUsed = measuredBytes(bytesIn(value));
        } else if (label == u"Average Run-time") {
            m_job->elapsed = decimalIn(value.remove(u's')) < 1e12 ? asDuration(decimalIn(value)) : std::nullopt;
            finish();
        } else {
            // Another report may follow a summary that was cut short.
            if (label == u"Job ID") {
                finish();
            }
            return false;
        }
        return true;
    }

    void finish() override
    {
        if (auto job = std::exchange(m_job, {}); job && job->cpus > Cpus(0)) {
            job->standsFor = std::max<qint64>(job->standsFor, 1);
            reading.add(*job);
        }
    }

private:
    std::optional<Job> m_job;
};

} // namespace

std::unique_ptr<LineReader> seffArrayReader(Reading& reading)
{
    return std::make_unique<SeffArrayReader>(reading);
}

} // namespace bw
