// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/fixtures.h"

#include "base/files.h"
#include "profile/library.h"

#include <QProcess>

namespace bw::test {

ProfilePointer site(const QString& id)
{
    return findProfile(id).value();
}

QByteArray scriptWith(const QString& options, const QByteArray& body)
{
    QByteArray text = "#!/bin/bash\n";
    for (const QString& option : options.split(u' ', Qt::SkipEmptyParts)) {
        text += "#SBATCH " + option.toUtf8() + '\n';
    }
    return text + body;
}

Analysis priced(const QString& siteId, const QString& options, const QByteArray& body)
{
    return analyse(scriptWith(options, body), site(siteId));
}

QStringList idsOf(const QList<Finding>& findings, Severity least)
{
    QStringList ids;
    for (const Finding& finding : findings) {
        if (finding.severity >= least) {
            ids << finding.id;
        }
    }
    return ids;
}

QByteArray Run::report() const
{
    const auto clock = [](qint64 total) {
        const QString time =
            QTime::fromMSecsSinceStartOfDay(static_cast<int>(total % 86400) * 1000).toString("HH:mm:ss");
        return total >= 86400 ? QString::number(total / 86400) + u'-' + time : time;
    };
    const auto size = [](double gib) {
        return gib >= 1 ? QString::number(gib, 'f', 2) + " GB" : QString::number(gib * 1024, 'f', 2) + " MB";
    };
    const auto percent = [](double fraction) { return QString::number(fraction * 100, 'f', 2) + u'%'; };
    QStringList lines{"Job ID: " + id};
    lines << (arrayTask.isEmpty() ? QStringList() : QStringList{"Array Job ID: " + arrayTask}) << "Cluster: " + cluster
          << "User/Group: user/group" << "State: " + state + " (exit code 0)"
          << (cpus == 1 ? QString("Cores: 1") : QString("Nodes: %1\nCores per node: %2").arg(nodes).arg(cpus / nodes))
          << "CPU Utilized: " + clock(std::llround(busy * static_cast<double>(seconds)))
          << "CPU Efficiency: " + percent(busy / static_cast<double>(cpus)) + " of " + clock(cpus * seconds)
                 + " core-walltime"
          << "Job Wall-clock time: " + clock(seconds)
          << "Memory Utilized: " + size(usedGib) + (severalTasks ? " (estimated maximum)" : "")
          << "Memory Efficiency: " + percent(usedGib / allocatedGib) + " of " + size(allocatedGib);
    return lines.join(u'\n').toUtf8() + '\n';
}

Outcome execute(const QString& program, const QStringList& arguments, const QByteArray& input, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000)) {
        return {-1, {}, program.toUtf8() + ": " + process.errorString().toUtf8()};
    }
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

qint64 tresFigure(const QString& list, const QString& name)
{
    const QString value = QString(u',' + list).section(u',' + name + u'=', 1).section(u',', 0, 0);
    if (name != u"mem" || value.isEmpty()) {
        return value.toLongLong();
    }
    return std::llround(value.chopped(1).toDouble()
                        * (value.endsWith(u'T')   ? 1024 * 1024
                           : value.endsWith(u'G') ? 1024
                                                  : 1));
}

QByteArray contentsOf(const QString& path)
{
    return readFile(path).value();
}

QString referencePath(const QString& relative)
{
    return SOURCE_DIR "/../shared/" + relative;
}

} // namespace bw::test
