// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/job_data.h"

// One synthetic run, written out in each kind of data.
namespace bw::test {

struct GpuRun {
    QList<double> uses; ///< Of each GPU, from 0 to 1.
    double usedGib = 4;
    double sizeGib = 40;
};

inline QString slurmTime(double seconds)
{
    const auto whole = std::llround(seconds);
    return QString::asprintf("%lld-%02lld:%02lld:%02lld", whole / 86400, whole / 3600 % 24, whole / 60 % 60,
                             whole % 60);
}

constexpr QByteArrayView sacctHeader =
    "JobID|JobName|State|Elapsed|NNodes|NTasks|AllocCPUS|TotalCPU|MaxRSS|AllocTRES|TRESUsageInTot\n";

inline QByteArray sacctRows(const Run& run, const QString& name = "job", const GpuRun& gpus = {},
                            const QString& moreUsage = {})
{
    const QString id = run.arrayTask.isEmpty() ? run.id : run.arrayTask;
    const QString time = slurmTime(static_cast<double>(run.seconds));
    const QString cpu = slurmTime(run.busy * static_cast<double>(run.seconds));
    const QString used = QString::number(std::llround(run.usedGib * 1024 * 1024)) + u'K';
    QString held =
        QString("cpu=%1,mem=%2M,node=%3").arg(run.cpus).arg(std::llround(run.allocatedGib * 1024)).arg(run.nodes);
    QString usage = "mem=" + used + moreUsage;
    if (!gpus.uses.isEmpty()) {
        held += QString(",gres/gpu=%1").arg(gpus.uses.size());
        usage += QString(",gres/gpumem=%1M,gres/gpuutil=%2")
                     .arg(gpus.usedGib * 1024)
                     .arg(std::accumulate(gpus.uses.begin(), gpus.uses.end(), 0.0) * 100);
    }
    const QString nodes = QString::number(run.nodes);
    const QString cpus = QString::number(run.cpus);
    return (QStringList{id, name, run.state, time, nodes, {}, cpus, cpu, {}, held, {}}.join(u'|') + u'\n'
            + QStringList{id + (run.severalTasks ? ".0" : ".batch"),
                          "step",
                          run.state,
                          time,
                          nodes,
                          {},
                          cpus,
                          cpu,
                          {},
                          held,
                          usage}
                  .join(u'|')
            + u'\n')
        .toUtf8();
}

inline QByteArray sacctOf(const Run& run, const QString& name = "job", const GpuRun& gpus = {},
                          const QString& moreUsage = {})
{
    return sacctHeader.toByteArray() + sacctRows(run, name, gpus, moreUsage);
}

/// With all the work on so many of its nodes.
inline QByteArray jobstatsOf(const Run& run, const GpuRun& gpus = {}, qint64 workingNodes = 1)
{
    constexpr double gib = 1024.0 * 1024 * 1024;
    QJsonObject nodes;
    for (qint64 node = 0; node < run.nodes; ++node) {
        const double share = node < workingNodes ? 1.0 / static_cast<double>(workingNodes) : 0;
        QJsonObject figures{{"cpus", run.cpus / run.nodes},
                            {"total_time", run.busy * static_cast<double>(run.seconds) * share},
                            {"used_memory", run.usedGib * gib * share},
                            {"total_memory", run.allocatedGib * gib / static_cast<double>(run.nodes)}};
        QJsonObject uses;
        QJsonObject filled;
        QJsonObject sizes;
        for (qsizetype gpu = 0; gpu < gpus.uses.size(); ++gpu) {
            uses[QString::number(gpu)] = gpus.uses[gpu] * 100;
            filled[QString::number(gpu)] = gpus.uses[gpu] > 0 ? gpus.usedGib * gib : 0;
            sizes[QString::number(gpu)] = gpus.sizeGib * gib;
        }
        figures["gpu_utilization"] = uses;
        figures["gpu_used_memory"] = filled;
        figures["gpu_total_memory"] = sizes;
        nodes["n" + QString::number(node)] = figures;
    }
    return QJsonDocument(QJsonObject{{"nodes", nodes}, {"total_time", run.seconds}, {"gpus", gpus.uses.size()}})
        .toJson();
}

/// The portal's graphs, with the first cores busy throughout.
inline QByteArrayList graphsOf(const Run& run)
{
    const auto step = static_cast<int>(run.seconds / 120);
    return {coreGraph(static_cast<int>(run.cpus), [&](int core, int) { return std::clamp(run.busy - core, 0.0, 1.0); },
                      121, step),
            portalGraph("Memory", run.allocatedGib,
                        {steady("Used", run.usedGib), steady("Allocated", run.allocatedGib)}, 121, step)};
}

/// Two hours of nvidia-smi, a sample a minute, with the GPUs at work in the given minutes.
inline QByteArray gpuLogOf(const GpuRun& gpus, int fromMinute = 0, int toMinute = 120)
{
    QString log = "timestamp, index, utilization.gpu [%], memory.used [MiB], memory.total [MiB]\n";
    for (int minute = 0; minute <= 120; ++minute) {
        for (qsizetype gpu = 0; gpu < gpus.uses.size(); ++gpu) {
            const double use = minute >= fromMinute && minute <= toMinute ? gpus.uses[gpu] : 0;
            log +=
                QString::asprintf("2026/03/02 %02d:%02d:00.000, %lld, %.0f %%, %.0f MiB, %.0f MiB\n", 8 + minute / 60,
                                  minute % 60, gpu, use * 100, use > 0 ? gpus.usedGib * 1024 : 0, gpus.sizeGib * 1024);
        }
    }
    return log.toUtf8();
}

inline QByteArrayList gpuGraphsOf(const GpuRun& gpus)
{
    QList<Trace> uses;
    QList<Trace> filled;
    for (qsizetype gpu = 0; gpu < gpus.uses.size(); ++gpu) {
        uses << steady(QString("GPU %1").arg(gpu), gpus.uses[gpu] * 100);
        filled << steady(QString("GPU %1").arg(gpu), gpus.uses[gpu] > 0 ? gpus.usedGib : 0);
    }
    return {portalGraph("GPU Utilization", 100, uses), portalGraph("GPU Memory", gpus.sizeGib, filled)};
}

/// Each way to measure a run, by name. Where it has GPUs, only those that show them.
inline QMap<QString, QByteArrayList> everyKindOf(const Run& run, const GpuRun& gpus = {})
{
    if (gpus.uses.isEmpty()) {
        return {{"seff", {run.report()}},
                {"sacct", {sacctOf(run)}},
                {"jobstats", {jobstatsOf(run)}},
                {"portal", graphsOf(run)}};
    }
    return {{"nvidia-smi", {run.report(), gpuLogOf(gpus)}},
            {"sacct", {sacctOf(run, "job", gpus)}},
            {"jobstats", {jobstatsOf(run, gpus)}},
            {"portal", graphsOf(run) + gpuGraphsOf(gpus)}};
}

} // namespace bw::test
