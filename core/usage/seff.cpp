// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/seff.h"

#include <QHash>
#include <QRegularExpression>

namespace bw {
namespace {

enum class Label {
    JobId,
    ArrayId,
    Cluster,
    State,
    Cores,
    Nodes,
    CoresPerNode,
    Tasks,
    CpuTime,
    CpuEfficiency,
    WallClock,
    MemoryUsed,
    MemoryEfficiency,
    Gpus,
    GpuUtilization
};

/// Sites respell and reorder the labels, so they are matched by their letters alone.
std::optional<Label> labelNamed(const QString& text)
{
    static const QHash<QString, Label> labels{{"jobid", Label::JobId},
                                              {"arrayjobid", Label::ArrayId},
                                              {"cluster", Label::Cluster},
                                              {"state", Label::State},
                                              {"cores", Label::Cores},
                                              {"nodes", Label::Nodes},
                                              {"corespernode", Label::CoresPerNode},
                                              {"tasks", Label::Tasks},
                                              {"cpuutilized", Label::CpuTime},
                                              {"cpuefficiency", Label::CpuEfficiency},
                                              {"cpuutilization", Label::CpuEfficiency},
                                              {"jobwallclocktime", Label::WallClock},
                                              {"wallclocktime", Label::WallClock},
                                              {"jobwalltime", Label::WallClock},
                                              {"memoryutilized", Label::MemoryUsed},
                                              {"memoryefficiency", Label::MemoryEfficiency},
                                              {"memefficiency", Label::MemoryEfficiency},
                                              {"memutilization", Label::MemoryEfficiency},
                                              {"gpusreserved", Label::Gpus},
                                              {"numberofgpus", Label::Gpus},
                                              {"gpuutilized", Label::GpuUtilization},
                                              {"gpuutilization", Label::GpuUtilization}};
    const auto found = labels.constFind(text.toLower().remove(u' ').remove(u'-').replace("utilis", "utiliz"));
    return found == labels.cend() ? std::nullopt : std::optional(*found);
}

double decimal(QString text)
{
    return text.replace(u',', u'.').toDouble();
}

QList<Duration> durationsIn(const QString& text)
{
    static const QRegularExpression pattern(R"((?<![\d:-])(?:(\d{1,7})-)?(\d{1,7}):(\d\d):(\d\d)(?![\d:]))");
    QList<Duration> found;
    for (const auto& match : pattern.globalMatch(text)) {
        const auto field = [&](int group) { return match.capturedView(group).toLongLong(); };
        found << Duration(((field(1) * 24 + field(2)) * 60 + field(3)) * 60 + field(4));
    }
    return found;
}

/// In MiB: seff's GB are powers of 1024.
QList<double> sizesIn(const QString& text)
{
    static const QRegularExpression pattern(R"((?<![\d.,-])(\d{1,12}(?:[.,]\d+)?) ?([KMGTPE])i?[Bo]\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    QList<double> found;
    for (const auto& match : pattern.globalMatch(text)) {
        found << decimal(match.captured(1))
                     * std::pow(1024.0,
                                static_cast<double>(QStringView(u"KMGTPE").indexOf(match.captured(2).toUpper()) - 1));
    }
    return found;
}

std::optional<double> fractionIn(const QString& text)
{
    static const QRegularExpression pattern(R"((?<![\d.,-])(\d{1,9}(?:[.,]\d+)?) ?%)");
    const auto match = pattern.match(text);
    return match.hasMatch() ? std::optional(decimal(match.captured(1)) / 100) : std::nullopt;
}

template <typename Count>
std::optional<Count> countIn(const QString& text)
{
    static const QRegularExpression pattern(R"((?:^|\(x)(\d{1,9})\)?$)");
    const auto match = pattern.match(text);
    return match.hasMatch() ? std::optional(Count(match.capturedView(1).toLongLong())) : std::nullopt;
}

/// One report, gathered line by line.
class Report
{
public:
    Report() = default;
    explicit Report(const QString& idInPrompt) { m_job.id = idInPrompt; }

    bool has(Label label) const { return (m_seen & bit(label)) != 0; }

    /// Other tools print a job id and a state too; these lines are seff's own.
    bool isSeff() const
    {
        return has(Label::CpuEfficiency) || has(Label::MemoryEfficiency) || has(Label::MemoryUsed)
               || (has(Label::JobId) && has(Label::State) && (has(Label::Cores) || has(Label::CoresPerNode)));
    }

    /// False where the value makes no sense for its label.
    bool add(Label label, const QString& value)
    {
        static const QRegularExpression stateWord("[A-Za-z_]+");
        m_seen |= bit(label);
        switch (label) {
        case Label::JobId:
            m_job.id = value;
            return !value.isEmpty();
        case Label::ArrayId:
            m_job.arrayTask = value;
            return true;
        case Label::Cluster:
            m_job.cluster = value;
            return true;
        case Label::State:
            m_job.state = stateWord.match(value).captured().toUpper();
            return !m_job.state.isEmpty();
        case Label::Cores:
            return (m_job.cpus = countIn<Cpus>(value)).has_value();
        case Label::Nodes:
            return (m_job.nodes = countIn<Nodes>(value)).has_value();
        case Label::CoresPerNode:
            return (m_cpusPerNode = countIn<Cpus>(value)).has_value();
        case Label::Tasks:
            return (m_job.tasks = countIn<Tasks>(value)).has_value();
        case Label::Gpus:
            return (m_job.gpus = countIn<Gpus>(value)).has_value();
        case Label::GpuUtilization:
            return (m_job.gpuUtilization = fractionIn(value)).has_value();
        case Label::CpuTime:
        case Label::CpuEfficiency:
        case Label::WallClock:
            return addTimes(label, value);
        case Label::MemoryUsed:
        case Label::MemoryEfficiency:
            return addMemory(label, value);
        }
        return false;
    }

    /// seff prints largest ÷ mean, so 100 % is perfect balance.
    void addImbalance(double ratio)
    {
        m_job.largestTaskOverMean = std::max(ratio, 1.0);
        m_job.memoryCoversAllTasks = true;
    }

    Job finish()
    {
        const bool hasRun = m_job.elapsed > Duration::zero();
        if (hasRun && m_coreWalltime > Duration::zero() && !has(Label::Cores)) {
            // Nodes × cores per node loses the remainder of an uneven spread.
            m_job.cpus = Cpus(std::llround(inSeconds(*m_coreWalltime) / inSeconds(*m_job.elapsed)));
        } else if (!m_job.cpus && m_cpusPerNode && m_job.nodes) {
            m_job.cpus = m_cpusPerNode->times(*m_job.nodes);
        }
        if (!m_job.cpuEfficiency && m_cpuTime && hasRun && m_job.cpus > Cpus(0)) {
            m_job.cpuEfficiency = inSeconds(*m_cpuTime) / inSeconds(*m_job.elapsed) / m_job.cpus->real();
        }
        if (m_job.cpus == Cpus(1) && !m_job.nodes) {
            m_job.nodes = Nodes(1);
        }
        if (m_job.state == u"PENDING" || m_job.cpus == Cpus(0)) {
            m_job.cpus.reset(); // seff shows one core for a waiting job of any size.
            m_job.nodes.reset();
        }
        if (!m_job.isFinished() || m_job.elapsed == Duration::zero()) {
            m_job.cpuEfficiency.reset();
        }
        if (!m_job.isFinished()) {
            m_job.memoryUsed.reset();
        }

        return m_job;
    }

private:
    static unsigned bit(Label label) { return 1U << static_cast<unsigned>(label); }

    bool addTimes(Label label, const QString& value)
    {
        const QList<Duration> times = durationsIn(value);
        if (label == Label::CpuEfficiency) {
            m_job.cpuEfficiency = fractionIn(value);
            m_coreWalltime = times.isEmpty() ? std::nullopt : std::optional(times.last());
            return m_job.cpuEfficiency.has_value();
        }
        if (!times.isEmpty()) {
            (label == Label::CpuTime ? m_cpuTime : m_job.elapsed) = times.first();
        }
        if (times.size() > 1 && label == Label::WallClock) {
            m_job.timeLimit = times.last();
        }
        return !times.isEmpty();
    }

    bool addMemory(Label label, const QString& value)
    {
        static const QRegularExpression bracketed(R"(\([^()]*\))");
        const QList<double> sizes = sizesIn(QString(value).remove(bracketed));
        if (sizes.isEmpty()) {
            return false;
        }
        // Zero means that nothing was sampled, and old releases print missing data as exabytes.
        const auto isMeasured = [](double mebibytes) { return mebibytes > 0 && mebibytes < 1024.0 * 1024 * 1024 * 8; };
        if ((label == Label::MemoryUsed || sizes.size() > 1) && isMeasured(sizes.first())) {
            m_job.memoryUsed = Bytes::roundedUp(sizes.first() * 1024 * 1024);
            m_job.memoryCoversAllTasks = m_job.memoryCoversAllTasks || value.contains(u"estimated", Qt::CaseInsensitive)
                                         || value.contains(u"task");
        }
        if (label == Label::MemoryEfficiency && isMeasured(sizes.last())) {
            m_job.memoryAllocated = Memory(std::max<qint64>(std::llround(sizes.last()), 1));
            m_job.askedMemoryPerCpu = value.contains(u"/core", Qt::CaseInsensitive);
        }
        return true;
    }

    Job m_job;
    unsigned m_seen = 0;
    std::optional<Cpus> m_cpusPerNode;
    std::optional<Duration> m_cpuTime;
    std::optional<Duration> m_coreWalltime;
};

} // namespace

Usage readSeff(const QString& text)
{
    constexpr qsizetype longestLine = 2000;
    static const QRegularExpression lineEnd("\r\n?|\n");
    static const QRegularExpression colours("\x1B\\[[0-9;]*m");
    static const QRegularExpression labelled(R"(^[\s#>|*"]*+([A-Za-z][A-Za-z -]*+):[\s*",;]*+(.*?)[\s#|",;]*$)");
    static const QRegularExpression prompt(R"(seff\s+(?:-\w+\s+(?:[a-z]\w*\s+)?)*(\d+(?:_\d+)?)\s*$)");

    // Spares a large file of another kind from being read line by line.
    if (!text.contains(u"efficiency", Qt::CaseInsensitive) && !text.contains(u"utili", Qt::CaseInsensitive)
        && !text.contains(u"cores", Qt::CaseInsensitive)) {
        return {};
    }
    Usage usage;
    Report report;
    QList<Text> notices;
    const auto startNext = [&](Report next) {
        if (report.isSeff()) {
            usage.jobs << report.finish();
            usage.notices << notices;
        }
        notices.clear();
        report = std::move(next);
    };
    qint64 number = 0;
    for (QString& line : text.split(lineEnd)) {
        ++number;
        line = line.size() > longestLine ? QString() : line.remove(colours).simplified();
        const auto match = labelled.match(line);
        if (const auto label = match.hasMatch() ? labelNamed(match.captured(1)) : std::nullopt) {
            if (report.has(*label)) {
                startNext({});
            }
            if (!report.add(*label, match.captured(2))) {
                notices << Text::tr("Line %1 could not be read and was left out: %2")
                               .arg(QString::number(number), line.left(120));
            }
        } else if (const auto command = line.contains(u"seff") ? prompt.match(line) : QRegularExpressionMatch();
                   command.hasMatch()) {
            startNext(Report(command.captured(1)));
        } else if (line.contains(u"largest memory consumption", Qt::CaseInsensitive)) {
            report.addImbalance(fractionIn(line).value_or(1));
        }
    }
    startNext({});
    return usage;
}

} // namespace bw
