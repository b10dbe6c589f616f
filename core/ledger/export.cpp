// SPDX-License-Identifier: GPL-3.0-or-later
#include "ledger/export.h"

#include "script/script.h"

namespace bw {
namespace {

void addCsvText(QString& line, QString text)
{
    if (QStringView(u"=+-@").contains(text.trimmed().left(1)) && !text.trimmed().isEmpty()) {
        text.prepend(u'\'');
    }
    // Quoted for whichever separator the spreadsheet expects.
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar c) { return c < u' ' || c == u'"' || c == u',' || c == u';'; });
    line += needsQuotes ? u'"' + text.replace(u'"', "\"\"") + u'"' : text;
    line += u',';
}

class Pseudonyms
{
public:
    void replace(QString& name, const QString& kind)
    {
        if (!name.isEmpty()) {
            QHash<QString, QString>& known = m_byKind[kind];
            name = known.contains(name) ? known.value(name)
                                        : *known.insert(name, kind + u'-' + QString::number(known.size() + 1));
        }
    }

private:
    QHash<QString, QHash<QString, QString>> m_byKind;
};

} // namespace

QByteArray asCsv(const Ledger& ledger, const Ledger::Rows& rows)
{
    using enum Ledger::Column;
    // The mark tells a spreadsheet that this is UTF-8.
    QByteArray csv =
        byteOrderMark.toByteArray()
        + "id,name,user,account,partition,state,start,cores,gpus,elapsed_s,time_limit_s,cpu_efficiency_pct,"
          "memory_used_mib,memory_allocated_mib,gpu_utilization_pct,charged,unused,unit,estimate,findings\r\n";
    for (const int row : rows) {
        const Job& job = ledger.jobs()[row];
        const Assessment& assessment = ledger.assessment(row);
        QString line;
        for (const QString& text : {job.label(), job.name, job.user, job.account, job.partition, job.state,
                                    ledger.text(row, Start).toString()}) {
            addCsvText(line, text);
        }
        for (const auto column :
             {HeldCores, HeldGpus, Elapsed, Limit, CpuShare, PeakMemory, HeldMemory, GpuShare, Charged, Unused}) {
            const double value = ledger.value(row, column) * (column == CpuShare || column == GpuShare ? 100 : 1);
            const double precision = column == Charged || column == Unused ? 1e4 : 100;
            line += (std::isnan(value) ? QString()
                                       : QString::number(std::round(value * precision) / precision, 'f',
                                                         QLocale::FloatingPointShortest))
                    + u',';
        }
        addCsvText(line, assessment.charged ? assessment.unit->id : QString());
        line += !assessment.charged ? "," : assessment.isEstimate ? "true," : "false,";
        forEachFinding(job, assessment,
                       [&](const QString& id, const Text&) { line += (line.endsWith(u',') ? "" : " ") + id; });
        csv += line.toUtf8() + "\r\n";
    }
    return csv;
}

QList<Job> withoutNames(QList<Job> jobs)
{
    Pseudonyms pseudonyms;
    for (Job& job : jobs) {
        pseudonyms.replace(job.name, "job");
        pseudonyms.replace(job.user, "user");
        pseudonyms.replace(job.account, "account");
        if (job.moreDetail) {
            job.changeDetail([&](Detail& detail) {
                for (Series& series : detail.series) {
                    pseudonyms.replace(series.node, "node");
                    // A column's own title may stand here.
                    if (!std::ranges::all_of(series.part, [](QChar c) { return c.isDigit(); })) {
                        pseudonyms.replace(series.part, "series");
                    }
                }
                std::ranges::for_each(detail.gpus, [&](GpuUse& gpu) { pseudonyms.replace(gpu.node, "node"); });
                std::ranges::for_each(detail.events, [](Event& event) { event.quotation = "…"; });
            });
        }
    }
    return jobs;
}

QList<Budget> withoutNames(QList<Budget> budgets)
{
    Pseudonyms pseudonyms;
    for (Budget& budget : budgets) {
        pseudonyms.replace(budget.project, "project");
        std::ranges::for_each(budget.members,
                              [&](Budget::Member& member) { pseudonyms.replace(member.login, "user"); });
    }
    return budgets;
}

} // namespace bw
