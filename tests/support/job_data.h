// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "support/fixtures.h"
#include "usage/reader.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTimeZone>

namespace bw::test {

/// "id state cpus seconds cpu% usedMiB heldMiB", with ? for what is unknown.
inline QString figuresOf(const Job& job)
{
    const auto rounded = [](double value) { return QString::number(std::round(value * 100) / 100, 'g', 12); };
    return QStringList{job.id.isEmpty() ? "?" : job.id,
                       job.state.isEmpty() ? "?" : job.state,
                       job.cpus ? rounded(job.cpus->real()) : "?",
                       job.elapsed ? rounded(inSeconds(*job.elapsed)) : "?",
                       job.cpuEfficiency ? rounded(*job.cpuEfficiency * 100) : "?",
                       job.memoryUsed ? rounded(inMebibytes(*job.memoryUsed)) : "?",
                       job.memoryAllocated ? rounded(job.memoryAllocated->real()) : "?"}
        .join(u' ');
}

/// Of every job in the text, then each notice; or the refusal.
inline QString figuresIn(const QByteArray& text, const ColumnMapping& mapping = {})
{
    const auto usage = readUsage(text, "x", mapping);
    if (!usage) {
        return usage.error().toString();
    }
    QStringList lines;
    std::ranges::transform(usage->jobs, std::back_inserter(lines), figuresOf);
    std::ranges::transform(usage->notices, std::back_inserter(lines), &Text::toString);
    return lines.join("; ");
}

inline QList<Job> jobsIn(const QByteArrayList& texts)
{
    QList<Input> inputs;
    std::ranges::transform(texts, std::back_inserter(inputs),
                           [](const QByteArray& text) { return Input{{}, text, "x"}; });
    return readInputs(inputs).usage.jobs;
}

inline QByteArray inUtf16(const QByteArray& text)
{
    return QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString::fromUtf8(text));
}

using Trace = std::pair<QString, std::function<double(int)>>;

/// A synthetic graph in the portal's form.
inline QByteArray portalGraph(const QString& title, double top, const QList<Trace>& traces, int samples = 121,
                              int step = 60)
{
    QJsonArray dates;
    for (int i = 0; i < samples; ++i) {
        dates << QDateTime::fromSecsSinceEpoch(1'772'400'000 + qint64{i} * step, QTimeZone::utc())
                     .toString("yyyy-MM-dd HH:mm:ss");
    }
    QJsonArray data;
    for (const auto& [name, valueAt] : traces) {
        QJsonArray values;
        for (int i = 0; i < samples; ++i) {
            values << valueAt(i);
        }
        data << QJsonObject{{"x", dates}, {"y", values}, {"name", name}, {"type", "scatter"}};
    }
    const QJsonObject axis{{"title", title}, {"range", QJsonArray{0, top}}};
    return QJsonDocument(QJsonObject{{"data", data}, {"layout", QJsonObject{{"yaxis", axis}}}})
        .toJson(QJsonDocument::Compact);
}

inline Trace steady(const QString& name, double value)
{
    return {name, [value](int) { return value; }};
}

inline QByteArray coreGraph(int cores, const std::function<double(int core, int sample)>& busy, int samples = 121,
                            int step = 60)
{
    QList<Trace> traces;
    for (int core = 0; core < cores; ++core) {
        traces.append({"Core " + QString::number(core), [=](int sample) { return busy(core, sample); }});
    }
    return portalGraph("Cores", cores, traces, samples, step);
}

inline QByteArray memoryGraph(double usedGib, double heldGib)
{
    return portalGraph("Memory", heldGib, {steady("Used", usedGib), steady("Allocated", heldGib), steady("Cache", 1)});
}

/// Three synthetic jobs of two hours. On Narval they cost 16, 32 and 2 core-equivalent hours; 14, 8 and 0 go unused.
inline QByteArray smallExport()
{
    return "JobID|JobName|User|Account|State|Elapsed|Timelimit|AllocCPUS|TotalCPU|MaxRSS|AllocTRES\n"
           "11|align|ann|def-lab|COMPLETED|02:00:00|03:00:00|8|02:00:00||cpu=8,mem=8G,node=1\n"
           "11.batch|batch||def-lab|COMPLETED|02:00:00||8|02:00:00|2G|cpu=8,mem=8G,node=1\n"
           "12|=1+1|bob|def-lab|COMPLETED|02:00:00|03:00:00|4|08:00:00||cpu=4,mem=64G,node=1\n"
           "12.batch|batch||def-lab|COMPLETED|02:00:00||4|08:00:00|48G|cpu=4,mem=64G,node=1\n"
           "13|align|ann|def-lab|TIMEOUT|02:00:00|02:00:00|1|02:00:00||cpu=1,mem=4G,node=1\n"
           "13.batch|batch||def-lab|CANCELLED|02:00:00||1|02:00:00|3G|cpu=1,mem=4G,node=1\n";
}

/// Synthetic, with a wrong percentage such as the real command can print.
inline QByteArray budgetReport()
{
    return "Derniere mise a jour le 02-03-2026 08:00:01\n########\n PROJET 104242 SUR JEAN-ZAY\n########\n"
           "========\n CPU (du 01-11-2025 au 31-10-2026)    Allocation : 200000 h.cpu\n========\n"
           "Compte   Proprietaire  Consommation Nb travaux Remboursement\n-------- ------------ ------------- "
           "---------- -------------\n"
           "uab12cd  Nom_Prenom        42000.50         10             -\nuef34gh  Autre_Nom          7999.50         "
           "50             -\n"
           "-------- ------------ ------------- ---------- -------------\n Totaux  50000.00 60 0.00\n Utilisation "
           "0.25%\n"
           "========\n V100 (du 01-11-2025 au 31-10-2026)    Allocation : 5000 h.gpu\n========\n"
           "uab12cd  Nom_Prenom         4000.00         24             -\n Totaux 4000.00 24 0.00\n Utilisation "
           "80.00%\n";
}

} // namespace bw::test
