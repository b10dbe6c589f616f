// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "gui/charts/chart_view.h"
#include "gui/export/pictures.h"
#include "gui/export/report.h"
#include "gui/review/budget_view.h"
#include "gui/review/job_view.h"
#include "gui/review/review_page.h"
#include "ledger/export.h"

#include <QContextMenuEvent>
#include <QFileDialog>
#include <QMenu>
#include <QStackedWidget>

// What is on the page, as files: pictures, a table, a report.
namespace bw::gui {
namespace {

/// Those rows alone, in their order, with their names or without.
std::shared_ptr<const Ledger> excerptOf(const Ledger& ledger, const Ledger::Rows& rows, bool hidesNames)
{
    QList<Job> jobs;
    std::ranges::transform(rows, std::back_inserter(jobs), [&](int row) { return ledger.jobs()[row]; });
    return std::make_shared<const Ledger>(hidesNames ? withoutNames(std::move(jobs)) : jobs, ledger.rules());
}

} // namespace

QMenu* ReviewPage::makeExportMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& name, const Text& text, const auto& act) {
        QAction* action = menu->addAction(QString(), this, act);
        action->setObjectName(name);
        keepCurrent(this, [action, text] { action->setText(text.toString()); });
        return action;
    };
    const auto visibleCharts = [this] {
        QList<ChartView*> charts = m_views->currentWidget()->findChildren<ChartView*>();
        charts.removeIf([](const ChartView* chart) { return !chart->isVisible(); });
        return charts;
    };
    add("exportHtml", Text::tr("Review as a web page (HTML)…"), [this] { saveReview("html"); });
    add("exportPdf", Text::tr("Review as PDF…"), [this] { saveReview("pdf"); });
    QAction* table = add("exportCsv", Text::tr("Table as CSV…"), [this] { saveTable(); });
    m_hidesNames = add("hideNames", Text::tr("Leave names out of these"), [] {});
    m_hidesNames->setCheckable(true);
    menu->addSeparator();
    QAction* pictures =
        add("exportCharts", Text::tr("Charts as a picture (PNG, SVG)…"), [=, this] { saveCharts(visibleCharts()); });
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        table->setEnabled(m_views->currentWidget() != m_budgetView);
        pictures->setEnabled(!visibleCharts().isEmpty());
    });
    return menu;
}

void ReviewPage::contextMenuEvent(QContextMenuEvent* event)
{
    const QWidget* under = childAt(event->pos());
    if (auto* chart = under != nullptr ? qobject_cast<ChartView*>(under->parentWidget()) : nullptr) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(Text::tr("Save this chart as a picture…").toString(), chart,
                        [this, chart] { saveCharts({chart}); });
        menu->popup(event->globalPos());
    }
}

QString ReviewPage::askWhereToSave(const QString& name, const QStringList& suffixes)
{
    QFileDialog dialog(this, Text::tr("Export").toString());
    QStringList filters;
    std::ranges::transform(suffixes, std::back_inserter(filters),
                           [](const QString& suffix) { return suffix.toUpper() + " (*." + suffix + u')'; });
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.first());
    dialog.selectFile(name + u'.' + suffixes.first());
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void ReviewPage::reportSaving(const Result<void>& outcome, const QString& path)
{
    outcome ? emit confirmed(Text::tr("Saved as %1.").arg(path)) : emit failed(outcome.error());
}

Ledger::Rows ReviewPage::shownRows()
{
    return m_views->currentWidget() == m_jobView ? Ledger::Rows{m_row} : overview()->shownRows();
}

void ReviewPage::saveCharts(const QList<ChartView*>& charts)
{
    // The charts could be replaced while the dialog is open.
    m_task.cancel();
    if (const QString path = askWhereToSave("charts", {"png", "svg"}); !path.isEmpty()) {
        reportSaving(savePicture(charts, path), path);
    }
}

void ReviewPage::saveTable()
{
    const QString path = askWhereToSave("jobs", {"csv"});
    if (path.isEmpty()) {
        return;
    }
    const Ledger::Rows rows = shownRows();
    m_task.run(rows.size() < 2000, [rows, ledger = m_ledger, hidesNames = m_hidesNames->isChecked()](const Progress&) {
        const auto excerpt = excerptOf(*ledger, rows, hidesNames);
        return asCsv(*excerpt, excerpt->matching({}));
    }, [this, path](const QByteArray& csv) { reportSaving(saveFile(path, csv), path); });
}

void ReviewPage::saveReview(const QString& suffix)
{
    const QString path = askWhereToSave("review", {suffix});
    const bool hidesNames = m_hidesNames->isChecked();
    const auto save = [this, path, suffix](const QString& body) {
        reportSaving(saveReport(body, path, suffix == u"pdf"), path);
    };
    if (path.isEmpty()) {
        return;
    }
    if (m_views->currentWidget() == m_budgetView) {
        save(reportOnBudgets(m_budgets, openScript(), hidesNames));
    } else if (m_views->currentWidget() == m_jobView) {
        save(reportOnJob(m_jobView->review(hidesNames), m_jobView->mended(), m_jobView->script() != nullptr,
                         hidesNames));
    } else {
        const Ledger::Rows rows = shownRows();
        m_task.run(rows.size() < 2000, [=, ledger = m_ledger](const Progress&) {
            return excerptOf(*ledger, rows, hidesNames);
        }, [save, choices = overview()->choices()](const std::shared_ptr<const Ledger>& excerpt) {
            save(reportOnJobs(*excerpt, excerpt->matching({}), choices));
        });
    }
}

} // namespace bw::gui
