// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/review/job_view.h"

#include "explain/cost_story.h"
#include "gui/charts/gauge_chart.h"
#include "gui/charts/timeline.h"
#include "gui/common/theme.h"
#include "gui/editor/change_preview.h"
#include "ledger/assessment.h"
#include "ledger/export.h"
#include "mend/mending.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QTabBar>
#include <QTabWidget>

namespace bw::gui {

JobView::JobView(ScriptDocument& document)
    : m_document(document)
    , m_tabs(new QTabWidget)
    , m_timeline(new Timeline)
{
    m_verdict->setObjectName("verdict");
    m_charge->setObjectName("runCharge");
    m_verdictCard->setLayout(row({m_verdictIcon, {m_verdict, 1}}, theme::gap + 2));
    QBoxLayout* gauges = column({}, theme::gap + 2);
    gauges->setSpacing(2);
    for (int i = 0; i < 5; ++i) {
        gauges->addWidget(m_gauges.emplace_back(new GaugeRow));
    }
    gauges->addWidget(m_legend);
    gauges->addWidget(m_charge);
    m_tabs->setObjectName("jobTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setDrawBase(false);
    m_tabs->addTab(scrolling(column({m_gaugeCard = new Card(gauges), m_findings, filler})), {});
    m_tabs->addTab(m_timeline, {});
    keepCurrent(this, [this] { nameTabs(); });
    QBoxLayout* page = row({{column({m_verdictCard, {m_tabs, 1}}), 1}, m_side = makeSide()});
    page->setSpacing(theme::margin);
    setLayout(page);
}

void JobView::nameTabs()
{
    m_tabs->setTabText(0, Text::tr("Totals and findings (%1)").arg(Text::integer(m_review.findings.size())).toString());
    m_tabs->setTabText(1, Text::tr("Over time").toString());
}

QCheckBox* JobView::question(const QString& name, const Text& text, bool isChecked)
{
    auto* box = withText(new QCheckBox, text);
    box->setObjectName(name);
    box->setChecked(isChecked);
    connect(box, &QCheckBox::clicked, this, [this] { refresh(); });
    return box;
}

QWidget* JobView::makeSide()
{
    m_ranOpenScript = question("ranOpenScript", Text::tr("The job ran the open script"), true);
    m_together = question("together", Text::tr("Size on the largest of its runs"), true);
    m_usesGpu = question("usesGpu", Text::tr("It used a GPU"), false);
    m_usesMpi = question("usesMpi", Text::tr("It used MPI"), false);
    m_isSmallTest = question("isSmallTest", Text::tr("It was a small test, not the real input"), false);
    m_standsForArray = question("standsForArray", Text::tr("No other task of the array needs more"), false);
    QBoxLayout* questions =
        column({m_ranOpenScript, m_together, m_usesGpu, m_usesMpi, m_isSmallTest, m_standsForArray});
    questions->setSpacing(2);
    m_preview = new ChangePreview;
    m_apply = button("apply", Text::tr("Apply to the script"), [this] { apply(); });
    m_copy = button("copyDirectives", Text::tr("Copy the directives"), [this] {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(directivesOf(mended())));
        emit copied();
    });
    m_openScript = button("openItsScript", Text::tr("Open its script…"), [this] { emit openRequested(); });
    m_apply->setDefault(true);
    QWidget* side = holding(column({new Label(Text::tr("About this run"), Label::Role::Heading),
                                    questions,
                                    m_assumptions,
                                    new Label(Text::tr("Preview of the fix"), Label::Role::Heading),
                                    {m_preview, 1},
                                    row({filler, m_openScript, m_copy, m_apply})}));
    side->setFixedWidth(fontMetrics().height() * 27);
    return side;
}

void JobView::present(const QList<Job>& runs, const ProfilePointer& profile, bool isAmongOthers)
{
    const Job& job = runs.first();
    if (m_runs.isEmpty() || m_runs.first().id != job.id || m_runs.first().moreDetail != job.moreDetail) {
        for (QCheckBox* answer : {m_usesGpu, m_usesMpi, m_isSmallTest, m_standsForArray}) {
            answer->setChecked(false);
        }
        m_ranOpenScript->setChecked(!isAmongOthers || m_document.isEmpty()
                                    || m_document.analysis().total.request.word(Option::JobName) == job.name);
    }
    m_runs = runs;
    m_profile = profile;
    const QList<TimePanel> panels = timelineOf(job, *profile);
    m_timeline->present(panels);
    m_tabs->tabBar()->setVisible(!panels.isEmpty());
    m_tabs->setTabEnabled(1, !panels.isEmpty());
    m_tabs->setCurrentIndex(panels.isEmpty() ? 0 : 1);
}

const Analysis* JobView::script() const
{
    return !m_document.isEmpty() && m_ranOpenScript->isChecked() ? &m_document.analysis() : nullptr;
}

Review JobView::review(bool hidesNames) const
{
    const RunFacts facts{m_usesGpu->isChecked(), m_usesMpi->isChecked(), !m_isSmallTest->isChecked(),
                         m_standsForArray->isChecked()};
    const QList<Job> runs = !m_together->isHidden() && m_together->isChecked() ? m_runs : m_runs.first(1);
    return reviewRuns(hidesNames ? withoutNames(runs) : runs, script() != nullptr ? script()->profile : m_profile,
                      script(), facts);
}

void JobView::refresh()
{
    const Job& job = m_runs.constFirst();
    m_together->setVisible(m_runs.size() > 1 && (script() != nullptr || !job.arrayId().isEmpty()));
    m_review = review();
    const bool wasMeasured = job.cpuEfficiency || job.memoryUsed;
    m_ranOpenScript->setHidden(m_document.isEmpty());
    m_usesGpu->setVisible(wasMeasured && script() == nullptr && !job.gpus && !job.gpuUtilization);
    m_usesMpi->setVisible(wasMeasured && script() == nullptr && !job.tasks && job.nodes <= Nodes(1));
    m_isSmallTest->setVisible(wasMeasured);
    m_standsForArray->setVisible(m_review.isOneTaskOfArray);
    m_side->setVisible(wasMeasured || job.ranOutOfMemory() || job.ranOutOfTime());
    m_assumptions->sayOrHide(Text::joined({m_review.assumptions.begin(), m_review.assumptions.end()}));
    nameTabs();
    showVerdict();
    showFindings();
    showPreview();
}

void JobView::showVerdict()
{
    using Mood = Review::Mood;
    const Mood mood = m_review.mood;
    m_verdict->say(m_review.verdict);
    m_verdictCard->setAccent(mood == Mood::Healthy    ? theme::good()
                             : mood == Mood::Wasteful ? theme::waste()
                             : mood == Mood::Failed   ? theme::bad()
                                                      : theme::used());
    m_verdictIcon->setPixmap(theme::icon(mood == Mood::Healthy    ? "good"
                                         : mood == Mood::Wasteful ? "warning"
                                         : mood == Mood::Failed   ? "error"
                                                                  : "advice")
                                 .pixmap(28));
    const Job& job = m_runs.constFirst();
    const QList<Gauge> gauges = gaugesOf(job, *m_profile, script());
    for (qsizetype i = 0; i < m_gauges.size(); ++i) {
        m_gauges[i]->setVisible(i < gauges.size());
        m_gauges[i]->present(gauges.value(i));
    }
    m_gaugeCard->setVisible(!gauges.isEmpty());
    m_legend->setVisible(std::ranges::any_of(gauges, GaugeChart::canShow));
    // Where the data says nothing of GPUs, the script knows better what the run cost.
    m_charge->sayOrHide(job.gpus ? describeCharge(priceRun(job, Subject(job, *m_profile, {}))) : Text());
}

void JobView::showFindings()
{
    clear(m_findings);
    m_fixes.clear();
    for (const Finding& finding : std::as_const(m_review.findings)) {
        QBoxLayout* heading = row(
            {picture(theme::iconOf(finding.severity), {16, 16}), {new Label(finding.title, Label::Role::Strong), 1}});
        if (finding.fix) {
            auto* tick = withText(new QCheckBox, finding.fix->title);
            tick->setObjectName("fix-" + finding.id);
            tick->setChecked(finding.fix->grade != Grade::Question);
            connect(tick, &QCheckBox::toggled, this, &JobView::showPreview);
            heading->addWidget(tick);
            m_fixes.append({tick, *finding.fix});
        }
        QBoxLayout* content = column({heading, new Label(finding.message)}, theme::gap);
        content->setSpacing(2);
        m_findings->addWidget(new Card(content));
    }
}

QByteArray JobView::mended() const
{
    QList<Fix> ticked;
    for (const auto& [tick, fix] : m_fixes) {
        if (tick->isChecked()) {
            ticked << fix;
        }
    }
    return withFixes(m_review.subject, ticked);
}

void JobView::showPreview()
{
    const QByteArray after = mended();
    const bool changes = after != m_review.subject.script.bytes;
    if (!changes) {
        m_preview->showMessage(m_fixes.isEmpty() ? Text::tr("There is nothing to change.")
                                                 : Text::tr("Tick a fix to see what it changes."));
    } else if (script() != nullptr) {
        m_preview->showDiff(compareCosts(m_review, after), m_review.subject.script.bytes, after);
    } else {
        m_preview->showDirectives(compareCosts(m_review, after), after);
    }
    m_apply->setVisible(script() != nullptr);
    m_copy->setVisible(script() == nullptr);
    m_openScript->setVisible(script() == nullptr);
    m_apply->setEnabled(changes);
    m_copy->setEnabled(changes);
}

void JobView::apply()
{
    const Comparison charge = compareCosts(m_review, mended()).last();
    // seff does not show the limit that the jobs had, and the script is about to forget it.
    for (Job& job : m_runs) {
        job.timeLimit = job.timeLimit || job.ranOutOfTime() ? job.timeLimit : m_review.subject.total.allocation.time;
    }
    m_document.replace(mended());
    emit applied(Text::tr("The script is mended. The charge goes from %1 to %2 (%3).")
                     .arg(charge.before, charge.after, charge.label));
}

} // namespace bw::gui
