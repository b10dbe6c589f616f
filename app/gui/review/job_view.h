// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "advice/review.h"
#include "gui/common/panels.h"
#include "gui/document/script_document.h"

class QTabWidget;

namespace bw::gui {

class ChangePreview;
class FindingCard;
class GaugeRow;
class RunQuestions;
class RunsCard;
class Timeline;

/// One job: the verdict, used against asked, its use over time, the findings, and the fix to the open script.
class JobView : public QWidget
{
    Q_OBJECT
public:
    explicit JobView(ScriptDocument& document);

    /// The job, then other runs of its script. Among jobs of many names, it is not taken to be the open script's
    /// unless it bears that script's name.
    void present(const QList<Job>& runs, const ProfilePointer& profile, bool isAmongOthers);
    void refresh();

    /// Null where the job did not run the open one.
    const Analysis* script() const;
    Review review(bool hidesNames = false) const;
    /// With the fixes that are ticked.
    QByteArray mended() const;

signals:
    void openRequested();
    void recipeRequested(const QString& id);
    void applied(const bw::Text& summary);
    void copied();

private:
    QWidget* makeSide();
    bool isSizedTogether() const;
    void showVerdict();
    void showFindings();
    void showPreview();
    void nameTabs();
    void apply();

    ScriptDocument& m_document;
    QList<Job> m_runs;
    ProfilePointer m_profile;
    Review m_review;
    bool m_runsAreAlike = false;
    QList<FindingCard*> m_cards;
    QHash<QString, bool> m_ticks; ///< Those that the user changed, which outlast a new margin.

    VerdictCard* m_verdict = new VerdictCard(Label::Role::Title);
    QTabWidget* m_tabs;
    Timeline* m_timeline;
    Card* m_gaugeCard = nullptr;
    QList<GaugeRow*> m_gauges;
    Label* m_legend = new Label(Text::tr("Solid: used. Hatched: asked for and not used. The line is the request."),
                                Label::Role::Hint);
    Label* m_charge = new Label;
    QBoxLayout* m_totals = nullptr;
    QBoxLayout* m_findings = column({});
    QWidget* m_side = nullptr;
    RunQuestions* m_questions;
    RunsCard* m_runsCard = nullptr;
    Label* m_assumptions = new Label({}, Label::Role::Hint);
    ChangePreview* m_preview = nullptr;
    QPushButton* m_apply = nullptr;
    QPushButton* m_copy = nullptr;
    QPushButton* m_openScript = nullptr;
};

} // namespace bw::gui
