// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/export/report.h"

#include "base/files.h"
#include "base/language.h"
#include "gui/charts/gauge_chart.h"
#include "gui/charts/ledger_charts.h"
#include "gui/charts/speed_up_chart.h"
#include "gui/charts/timeline.h"
#include "gui/common/rich_view.h"
#include "gui/export/pictures.h"
#include "gui/review/job_table.h"
#include "ledger/budgets.h"
#include "ledger/export.h"
#include "mend/writer.h"
#include "script/diff.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextDocument>

namespace bw::gui {
namespace {

constexpr int chartWidth = 640;

QString element(const QString& tag, const Text& text)
{
    return text.isEmpty() ? QString() : u'<' + tag + u'>' + escaped(text) + "</" + tag + ">\n";
}

/// The chart is made for the report, so that it shows the whole run, and no name that was left out.
QString embedded(ChartView& chart)
{
    chart.setAttribute(Qt::WA_DontShowOnScreen);
    chart.resize(chartWidth, chart.fontMetrics().height() * 13);
    chart.show();
    const QImage image = pictureOf({&chart});
    QBuffer png;
    image.save(&png, "PNG");
    return QString("<p><img width=\"%1\" height=\"%2\" alt=\"%3\" src=\"data:image/png;base64,%4\"></p>\n")
        .arg(QString::number(image.width() / 2), QString::number(image.height() / 2), chart.caption().toHtmlEscaped(),
             QString::fromLatin1(png.data().toBase64()));
}

template <typename Chart, typename... Data>
QString pictured(const Data&... data)
{
    Chart chart;
    chart.present(data...);
    return embedded(chart);
}

/// A cell beyond the headings is a note, on a line of its own under its row.
QString tableOf(const QList<Text>& headings, const QList<QList<Text>>& rows)
{
    QString markup = "<table border='1' cellspacing='0' cellpadding='3'><thead><tr>";
    for (const Text& heading : headings) {
        markup += "<th>" + escaped(heading) + "</th>";
    }
    markup += "</tr></thead>\n";
    for (const QList<Text>& cells : rows) {
        markup += "<tr>";
        for (const Text& cell : cells.first(headings.size())) {
            markup += "<td style='white-space: nowrap'>" + escaped(cell) + "</td>";
        }
        markup += "</tr>\n";
        if (const Text note = cells.value(headings.size()); !note.isEmpty()) {
            markup += "<tr><td></td><td style='color: #555' colspan='" + QString::number(headings.size() - 1) + "'>"
                      + escaped(note) + "</td></tr>\n";
        }
    }
    return markup + "</table>\n";
}

QString changeOf(const Review& review, const QByteArray& mended, bool showsScript)
{
    QList<QList<Text>> costs;
    const QList<Comparison> comparisons = compareCosts(review, mended);
    for (const Comparison& row : comparisons) {
        costs.append({row.label, row.before, row.after});
    }
    Request request = analyse(mended, review.subject.profile).total.request;
    request.words.removeIf([](const auto& word) {
        return word.key() != Option::Partition && word.key() != Option::Qos && word.key() != Option::Hint
               && word.key() != Option::Exclusive;
    });
    return element("h2", Text::tr("Preview of the fix")) + tableOf({{}, Text::tr("Before"), Text::tr("After")}, costs)
           + element("p", comparisons.last().isEstimate ? Text::tr("These figures are estimates.") : Text())
           + element("pre", QString::fromUtf8(showsScript ? unifiedDiff(review.subject.script.bytes, mended, "job.sh")
                                                          : directivesFor(request)));
}

} // namespace

QString reportOnJob(const Review& review, const QByteArray& mended, bool hasScript, bool hidesNames)
{
    const Job& job = review.runs.first();
    const Profile& profile = *review.subject.profile;
    QString body = element("h1", review.verdict) + element("p", describeJob(job, profile));
    for (const Gauge& gauge : gaugesOf(job, profile, hasScript ? &review.subject : nullptr)) {
        body += GaugeChart::canShow(gauge) ? pictured<GaugeChart>(gauge)
                                           : element("p", Text::tr("%1: %2").arg(gauge.title, gauge.summary));
    }
    const QList<TimePanel> panels = timelineOf(job, profile);
    for (qsizetype place = 0; place < panels.size(); ++place) {
        PanelChart chart(panels[place], wholeRangeOf(panels));
        chart.mark(findingsOn(panels, place, review.findings));
        body += embedded(chart);
    }
    const auto scaling = review.runs.size() > 1 ? scalingIn(pointersTo(review.runs), profile) : std::nullopt;
    body += scaling ? pictured<SpeedUpChart>(*scaling) : element("p", describeSpread(review.runs));
    for (const Finding& finding : review.findings) {
        body += element("h3", finding.title)
                + element("p", Text::joined({finding.message,
                                             Text::tr("%1.").arg(nameOf(finding.certainty.value_or(Certainty::Sure))),
                                             finding.toBeSure}));
    }
    body += mended != review.subject.script.bytes ? changeOf(review, mended, hasScript && !hidesNames) : QString();
    return body + element("p", Text::joined({review.assumptions.begin(), review.assumptions.end()}));
}

QString reportOnJobs(const Ledger& ledger, const Ledger::Rows& rows, const ChartChoices& choices)
{
    constexpr size_t mostRows = 200;
    constexpr qsizetype widestCell = 16;
    const Totals totals = ledger.totals(rows);
    QString body = element("h1", Text::tr("Review of %Ln job(s)", nullptr, totals.jobs))
                   + element("p", Text::tr("By the rules of: %1").arg(ledger.rules().describe()));
    for (const Text& sentence : totals.inWords()) {
        body += element("p", sentence);
    }
    for (const Totals::InUnit& sums : totals.commonestFirst()) {
        body += pictured<OffendersChart>(ledger, rows, choices.grouping, sums.unit);
    }
    body +=
        pictured<HistogramChart>(ledger, rows, choices.spread) + pictured<ScatterChart>(ledger, rows, choices.compared);

    QList<Ledger::Column> columns = columnsWorthShowing(ledger);
    columns.removeIf([](Ledger::Column column) {
        return column == Ledger::Start || column == Ledger::Account || column == Ledger::Findings;
    }); // For a page's width.
    QList<Text> headings;
    std::ranges::transform(columns, std::back_inserter(headings), Ledger::heading);
    QList<QList<Text>> cells;
    for (const int row : std::span(rows).first(std::min(rows.size(), mostRows))) {
        std::ranges::transform(columns, std::back_inserter(cells.emplace_back()), [&](Ledger::Column column) {
            const QString text = ledger.text(row, column).toString();
            return text.size() > widestCell ? text.left(widestCell - 1) + u'…' : text;
        });
        cells.last() << ledger.text(row, Ledger::Findings);
    }
    return body + tableOf(headings, cells)
           + element(
               "p",
               rows.size() > mostRows
                   ? Text::tr("These are the first %1 rows. The CSV export has them all.").arg(Text::integer(mostRows))
                   : Text());
}

QString reportOnBudgets(QList<Budget> budgets, const Analysis* script, bool hidesNames)
{
    QString body;
    for (const Budget& budget : hidesNames ? withoutNames(std::move(budgets)) : budgets) {
        body += element("h2", titleOf(budget)) + element("p", Text::joined(describe(budget, script)))
                + pictured<GaugeChart>(gaugeOf(budget));
        for (const Budget::Member& member : budget.members) {
            body += element("p", Text::tr("%1: %2").arg(member.login, describe(member, budget)));
        }
    }
    return body;
}

Result<void> saveReport(const QString& body, const QString& path, bool asPdf)
{
    const QString page = "<!DOCTYPE html>\n<html lang=\"" + currentLanguage()
                         + "\"><head><meta charset=\"utf-8\"><title>Batchwright</title>\n"
                           "<style>body { font-family: sans-serif; color: black; background: white } table { "
                           "border-collapse: collapse } "
                           "td, th { font-size: 7pt; border-color: #bbb } h1 { font-size: 15pt } pre { white-space: "
                           "pre-wrap }</style></head><body>\n"
                         + body + "<p><small>Batchwright " BATCHWRIGHT_VERSION "</small></p></body></html>\n";
    if (!asPdf) {
        return saveFile(path, page.toUtf8());
    }
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&pdf);
        writer.setCreator("Batchwright");
        writer.setResolution(96);
        writer.setPageMargins({14, 14, 14, 14}, QPageLayout::Millimeter);
        QTextDocument document;
        document.setHtml(page);
        document.setPageSize(QSizeF(writer.width(), writer.height()));
        document.print(&writer);
    }
    return saveFile(path, pdf.data());
}

} // namespace bw::gui
