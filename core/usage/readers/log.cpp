// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/cells.h"
#include "usage/line_reader.h"
#include "usage/messages.h"

namespace bw {
namespace {

/// A job's log, sbatch's complaints, and squeue's list.
class MessageReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
        // A log can run to millions of lines, of which these words rule out nearly all.
        static const QRegularExpression telling(
            R"(error|fault|dumped|Traceback|alloc|sbatch:|slurm_script|memory|\*\*\*|CANCELLED|oom.kill|PD|PENDING|\(\w+\)\W*$|^\W*[A-Z]\w+\W*$|submission failed)",
            QRegularExpression::CaseInsensitiveOption);
        constexpr qsizetype longestLine = 2000;
        const QString text = line.right(longestLine).toString();
        if (text.contains(telling) && !readRefusal(text) && !readQueue(text)) {
            readLog(text);
        }
        return false;
    }

    void finish() override
    {
        for (Job* job : {&m_refused, &m_logged}) {
            if (job->moreDetail) {
                reading.add(std::move(*job));
            }
        }
    }

private:
    bool readRefusal(const QString& line)
    {
        static const QRegularExpression complaint(
            R"((?:(?:sbatch|salloc): (?:error: |(?=unrecognized|invalid))|(?=Batch job submission failed|Unable to allocate resources))(.+))",
            QRegularExpression::CaseInsensitiveOption);
        const auto match = complaint.match(line);
        if (match.hasMatch()) {
            addEvent(m_refused, *messageIn(Message::Stage::Refusal, match.captured(1)), match.captured(1));
        }
        return match.hasMatch();
    }

    bool readQueue(const QString& line)
    {
        static const QRegularExpression queued(
            R"(^[\s>#]*(\d+(?:_\d+|_\[[^\]]*\]?|\+\d+)?)\s.*\s(?:PD|PENDING)\s.*?\(([A-Z][^()]*)\)?\s*$)");
        // A reason by itself, as someone would copy it.
        static const QRegularExpression alone(
            R"(^\W*((?:Assoc|QOS)(?:Max|Grp|Min)\w+|Partition(?:Time|Node)Limit|DependencyNeverSatisfied|ReqNodeNotAvail.*|JobHeld\w+|BadConstraints|(?<=\()(?:Priority|Resources|Dependency))\W*$)");
        const auto row = queued.match(line);
        const QString reason = row.hasMatch() ? row.captured(2) : alone.match(line).captured(1);
        if (reason.isEmpty()) {
            return false;
        }
        Job job{.id = row.captured(1), .state = "PENDING", .origin = Origin::Log};
        if (reason.contains(u"Submit")) {
            addEvent(m_refused, *messageIn(Message::Stage::Refusal, reason), reason);
        } else {
            addReasonForWaiting(job, reason);
            reading.add(std::move(job));
        }
        return true;
    }

    void readLog(const QString& line)
    {
        static const QRegularExpression jobId(R"((?:\bJOB |\bSTEP |StepId=|/job0*(?=\d+/slurm_script))(\d+))",
                                              QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression polled(R"(exceeded memory limit \((\d+) > (\d+)\))");
        const Message* message = messageIn(Message::Stage::Run, line);
        if (message == nullptr) {
            return;
        }
        if (const QString id = jobId.match(line).captured(1); !id.isEmpty()) {
            if (!m_logged.id.isEmpty() && m_logged.id != id) {
                reading.add(std::exchange(m_logged, Job{.origin = Origin::Log}));
            }
            m_logged.id = id;
        }
        addEvent(m_logged, *message, line);
        // Old releases print KiB. Bytes would be a whole number of MiB, and read as KiB, more than any node has.
        if (const auto sizes = polled.match(line); sizes.hasMatch() && line.contains(u"Job ")) {
            const double unit = decimalIn(sizes.capturedView(2)) < 0x1p26 ? 1024 : 0;
            m_logged.memoryUsed = measuredBytes(bytesIn(sizes.capturedView(1), unit));
            m_logged.memoryAllocated = allocatedMemory(bytesIn(sizes.capturedView(2), unit));
        }
    }

    Job m_refused{.origin = Origin::Log};
    Job m_logged{.origin = Origin::Log};
};

} // namespace

std::unique_ptr<LineReader> messageReader(Reading& reading)
{
    return std::make_unique<MessageReader>(reading);
}

} // namespace bw
