// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/review/review_page.h"

#include "explain/cost_story.h"
#include "gui/charts/gauge_chart.h"
#include "gui/common/inputs.h"
#include "gui/common/theme.h"
#include "gui/editor/change_preview.h"
#include "mend/mending.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>

namespace bw::gui {

ReviewPage::ReviewPage(ScriptDocument& document)
    : m_document(document)
{
    addWidget(makeInvitation());
    addWidget(makeReport());
    connect(&document, &ScriptDocument::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

QWidget* ReviewPage::makeInvitation()
{
    auto* title = new Label(Text::tr("See what a job really used"), Label::Role::Title);
    auto* how = new Label(Text::tr("When your job has ended, run this on the cluster, with its number:"));
    auto* command = new Label(QString("seff 1234567"));
    command->setFont(theme::codeFont());
    auto* then =
        new Label(Text::tr("Copy all that it prints and paste it here, or drop a file that holds it on this window."));
    for (Label* label : {title, how, command, then}) {
        label->setAlignment(Qt::AlignCenter);
    }
    return holding(
        column({filler, picture(theme::icon("report"), {128, 96}), title, how, command, then,
                row({filler, button("pasteReport", Text::tr("Paste job data"), [this] { emit pasteRequested(); }),
                     button("openReport", Text::tr("Open job data…"), [this] { emit openRequested(); }), filler},
                    theme::gap),
                filler, filler},
               theme::margin));
}

QCheckBox* ReviewPage::question(const QString& name, const Text& text, bool isChecked)
{
    auto* box = withText(new QCheckBox, text);
    box->setObjectName(name);
    box->setChecked(isChecked);
    connect(box, &QCheckBox::clicked, this, [this] { refresh(); });
    return box;
}

QWidget* ReviewPage::makeReport()
{
    m_jobChoice = named(new ChoiceInput, "jobChoice", Text::tr("Job"));
    connect(m_jobChoice, &ChoiceInput::chosen, this, &ReviewPage::refresh);
    m_verdict->setObjectName("verdict");
    m_verdictCard->setLayout(row({m_verdictIcon, {m_verdict, 1}}, theme::gap + 2));
    QBoxLayout* charts = column({}, theme::gap + 2);
    charts->setSpacing(2);
    for (int i = 0; i < 4; ++i) {
        charts->addWidget(m_charts.emplace_back(new GaugeChart));
    }
    charts->addWidget(new Label(Text::tr("Solid: used. Hatched: asked for and not used. The line is the request."),
                                Label::Role::Hint));
    QBoxLayout* header =
        row({m_jobChoice,
             {m_jobLine, 1},
             button("pasteInstead", Text::tr("Paste job data"), [this] { emit pasteRequested(); }),
             button("pasteAnother", Text::tr("Paste one more run"), [this] { emit pasteAnotherRequested(); }),
             button("openInstead", Text::tr("Open…"), [this] { emit openRequested(); })});
    QScrollArea* story = scrolling(column({m_verdictCard, new Card(charts), m_findings, filler}));

    m_ranOpenScript = question("ranOpenScript", Text::tr("The job ran the open script"), true);
    m_together = question("together", Text::tr("Size on the largest of all these jobs"), true);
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
    QBoxLayout* page = row({{column({header, {story, 1}}), 1}, side}, theme::gap + 4);
    page->setSpacing(theme::margin);
    return holding(page);
}

void ReviewPage::setJobs(const QList<Job>& jobs)
{
    constexpr qsizetype mostChoices = 2000;
    m_jobs = jobs;
    ChoiceInput::Choices choices;
    for (const Job& job : jobs.mid(0, mostChoices)) {
        choices.append({QString::number(choices.size()), (job.arrayTask.isEmpty() ? job.id : job.arrayTask).left(24)});
    }
    m_jobChoice->present(choices, QString::number(choices.size() - 1));
    for (QCheckBox* answer : {m_usesGpu, m_usesMpi, m_isSmallTest, m_standsForArray}) {
        answer->setChecked(false);
    }
    refresh();
}

void ReviewPage::showEvent(QShowEvent* event)
{
    QStackedWidget::showEvent(event);
    refresh();
}

const Analysis* ReviewPage::script() const
{
    return !m_document.isEmpty() && m_ranOpenScript->isChecked() ? &m_document.analysis() : nullptr;
}

void ReviewPage::refresh()
{
    setCurrentIndex(m_jobs.isEmpty() ? 0 : 1);
    if (m_jobs.isEmpty()) {
        return;
    }
    const Job& job = m_jobs.at(m_jobChoice->currentIndex());
    const RunFacts facts{m_usesGpu->isChecked(), m_usesMpi->isChecked(), !m_isSmallTest->isChecked(),
                         m_standsForArray->isChecked()};
    const bool canCombine = m_jobs.size() > 1 && script() != nullptr;
    m_review =
        reviewRuns(canCombine && m_together->isChecked() ? m_jobs : QList{job}, m_document.profile(), script(), facts);

    m_jobChoice->setVisible(m_jobs.size() > 1);
    m_together->setVisible(canCombine);
    m_ranOpenScript->setHidden(m_document.isEmpty());
    m_usesGpu->setVisible(script() == nullptr && !job.gpus && !job.gpuUtilization);
    m_usesMpi->setVisible(script() == nullptr && !job.tasks && job.nodes <= Nodes(1));
    m_standsForArray->setVisible(m_review.isOneTaskOfArray);
    m_assumptions->sayOrHide(Text::joined({m_review.assumptions.begin(), m_review.assumptions.end()}));
    showVerdict(job);
    showFindings();
    showPreview();
}

void ReviewPage::showVerdict(const Job& job)
{
    using Mood = Review::Mood;
    const Mood mood = m_review.mood;
    m_jobLine->say(
        Text::tr("Job %1, %2, by the rules of: %3").arg(job.id.left(40), job.state, m_document.profile()->name));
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
    const QList<Gauge> gauges = gaugesOf(job, *m_document.profile(), script());
    for (qsizetype i = 0; i < m_charts.size(); ++i) {
        m_charts[i]->setVisible(i < gauges.size());
        m_charts[i]->present(gauges.value(i));
    }
}

void ReviewPage::showFindings()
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
            connect(tick, &QCheckBox::toggled, this, &ReviewPage::showPreview);
            heading->addWidget(tick);
            m_fixes.append({tick, *finding.fix});
        }
        QBoxLayout* content = column({heading, new Label(finding.message)}, theme::gap);
        content->setSpacing(2);
        m_findings->addWidget(new Card(content));
    }
}

QByteArray ReviewPage::mended() const
{
    QList<Fix> ticked;
    for (const auto& [tick, fix] : m_fixes) {
        if (tick->isChecked()) {
            ticked << fix;
        }
    }
    return withFixes(m_review.subject, ticked);
}

void ReviewPage::showPreview()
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

void ReviewPage::apply()
{
    const Comparison charge = compareCosts(m_review, mended()).last();
    // seff does not show the limit that the jobs had, and the script is about to forget it.
    for (Job& job : m_jobs) {
        job.timeLimit = job.timeLimit || job.ranOutOfTime() ? job.timeLimit : m_review.subject.total.allocation.time;
    }
    m_document.replace(mended());
    emit applied(Text::tr("The script is mended. The charge goes from %1 to %2 (%3).")
                     .arg(charge.before, charge.after, charge.label));
}

} // namespace bw::gui
