// SPDX-License-Identifier: GPL-3.0-or-later
#include "lessons/seff_report.h"

#include "lessons/course.h"

namespace bw {
namespace {

QString seffTime(double seconds)
{
    const auto whole = static_cast<long long>(durationOf(seconds).count());
    return (whole >= 86400 ? QString::number(whole / 86400) + u'-' : QString())
           + QString::asprintf("%02lld:%02lld:%02lld", whole / 3600 % 24, whole / 60 % 60, whole % 60);
}

QString seffSize(double mebibytes)
{
    return mebibytes >= 1024 ? QString::number(mebibytes / 1024, 'f', 2) + " GB"
                             : QString::number(mebibytes, 'f', 2) + " MB";
}

} // namespace

QString seffReportOf(const Job& job)
{
    const double coreSeconds = inSeconds(*job.elapsed) * job.cpus->real();
    const auto percent = [](double share) { return QString::number(share * 100, 'f', 2) + u'%'; };
    return QStringList{
        "Job ID: " + job.id,
        "State: " + job.state + (job.isIn(u"FAILED") ? " (exit code 1)" : " (exit code 0)"),
        "Nodes: " + QString::number(job.nodes->value()),
        "Cores per node: " + QString::number(job.cpus->per(*job.nodes).value()),
        "CPU Utilized: " + seffTime(coreSeconds * *job.cpuEfficiency),
        "CPU Efficiency: " + percent(*job.cpuEfficiency) + " of " + seffTime(coreSeconds) + " core-walltime",
        "Job Wall-clock time: " + seffTime(inSeconds(*job.elapsed)),
        "Memory Utilized: " + seffSize(inMebibytes(*job.memoryUsed)),
        "Memory Efficiency: " + percent(*job.memoryShare()) + " of " + seffSize(job.memoryAllocated->real())}
        .join(u'\n');
}

} // namespace bw
