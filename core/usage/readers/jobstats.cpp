// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/cells.h"
#include "usage/line_reader.h"
#include "usage/readers/json_documents.h"
#include "usage/readers/tres.h"

#include <QRegularExpression>

namespace bw {
namespace {

/// The text report of Princeton's jobstats, and its packed summary by itself.
class JobstatsReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
        static const QRegularExpression packed("JS1:[A-Za-z0-9+/=]*");
        static const QRegularExpression labelled(R"(^([\w /()-]+?): *(.*)$)");
        if (line.contains(u"JS1:")) {
            const auto job = jobstatsInComment(packed.match(line.toString()).captured());
            job ? reading.add(*job)
                : void(reading.hint = Text::tr("jobstats kept no data for this job, or its summary is cut short."));
            return job.has_value();
        }
        if (line.contains(u"Slurm Job Statistics")) {
            finish();
            m_job = Job{.origin = Origin::Jobstats, .memoryCoversAllTasks = true};
            return true;
        }
        if (!m_job || line.size() > 2000) {
            return false;
        }
        const QString text = withoutMargin(line).toString().simplified();
        const auto match = labelled.match(text);
        // For a very short job, a seff report follows.
        if (text == u"Notes" || (match.captured(1) == u"Job ID" && !m_job->id.isEmpty())) {
            finish();
            return false;
        }
        return match.hasMatch()
               && (readHeading(match.captured(1), match.captured(2))
                   || readDetail(match.captured(1), match.captured(2)));
    }

    void finish() override
    {
        if (auto job = std::exchange(m_job, {}); job && !job->id.isEmpty()) {
            job->memoryUsed = job->memoryUsed ? job->memoryUsed : measuredBytes(m_bytesOnNodes);
            job->largestTaskOverMean =
                job->memoryUsed
                    ? std::max(m_bytesOnFullest * job->nodes.value_or(Nodes(1)).real() / job->memoryUsed->real(), 1.0)
                    : 1;
            reading.add(*job);
        }
        m_bytesOnNodes = m_bytesOnFullest = m_cpuSeconds = m_heldSeconds = 0;
    }

private:
    bool readHeading(const QString& label, const QString& value)
    {
        Job& job = *m_job;
        if (label == u"Job ID") {
            setJobId(job, value);
        } else if (label == u"User/Account" || label == u"NetID/Account") {
            job.user = value.section(u'/', 0, 0);
            job.account = value.section(u'/', 1);
        } else if (label == u"Job Name" || label == u"Cluster") {
            (label == u"Cluster" ? job.cluster : job.name) = value;
        } else if (label == u"State") {
            job.state = stateIn(value);
        } else if (label == u"Nodes") {
            job.nodes = countIn<Nodes>(value);
        } else if (label == u"CPU Cores") {
            job.cpus = wholeIn(value) > 0 ? countIn<Cpus>(value) : std::nullopt;
            job.gpus = Gpus(0); // The next lines name them if there are any.
        } else if (label == u"CPU Memory") {
            job.memoryAllocated = allocatedMemory(bytesIn(value.section(u'(', 0, 0).trimmed()));
        } else if (label == u"GPUs") {
            job.gpus = countIn<Gpus>(value);
        } else if (label == u"QOS/Partition") {
            job.partition = value.section(u'/', 1);
        } else if (label == u"Run Time" || label == u"Time Limit") {
            (label == u"Run Time" ? job.elapsed : job.timeLimit) = asDuration(secondsIn(value.section(u' ', 0, 0)));
        } else {
            return false;
        }
        return true;
    }

    bool readDetail(const QString& label, const QString& value)
    {
        static const QRegularExpression ofGpu(R"(^(\S+) \(GPU (\S+)\)$)");
        static const QRegularExpression pair(R"(^([^/ ]+)/([^/ ]+?),?(?: |$))");
        const auto both = pair.match(value);
        const auto used = bytesIn(both.captured(1));
        if (const auto gpu = ofGpu.match(label); gpu.hasMatch()) {
            m_job->changeDetail([&](Detail& detail) {
                GpuUse& use = gpuAmong(detail.gpus, gpu.captured(1), gpu.captured(2));
                if (used) {
                    use.memoryUsed = measuredBytes(used);
                    use.memoryTotal = measuredBytes(bytesIn(both.captured(2)));
                } else if (const auto percent = decimalIn(value.section(u'%', 0, 0))) {
                    use.mean = *percent / 100;
                }
            });
        } else if (const auto seconds = secondsIn(both.captured(1)); seconds && secondsIn(both.captured(2)) > 0) {
            const bool isTotal = label.startsWith(u"Total");
            m_cpuSeconds = *seconds + (isTotal ? 0 : m_cpuSeconds);
            m_heldSeconds = *secondsIn(both.captured(2)) + (isTotal ? 0 : m_heldSeconds);
            m_job->cpuEfficiency = m_cpuSeconds / m_heldSeconds;
            if (!isTotal && m_job->elapsed > Duration::zero()) {
                m_job->changeDetail(
                    [&](Detail& detail) { detail.meanBusyCpusByNode << *seconds / inSeconds(*m_job->elapsed); });
            }
        } else if (used && label.startsWith(u"Total")) {
            m_job->memoryUsed = measuredBytes(used);
        } else if (used) {
            m_bytesOnNodes += *used;
            m_bytesOnFullest = std::max(m_bytesOnFullest, *used);
        } else {
            return false;
        }
        return true;
    }

    std::optional<Job> m_job;
    double m_bytesOnNodes = 0;
    double m_bytesOnFullest = 0;
    double m_cpuSeconds = 0;
    double m_heldSeconds = 0;
};

} // namespace

std::unique_ptr<LineReader> jobstatsReader(Reading& reading)
{
    return std::make_unique<JobstatsReader>(reading);
}

} // namespace bw
