// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"
#include "gui/common/rich_view.h"
#include "lessons/trial.h"

class QTabWidget;

namespace bw::gui {

class GaugeRow;
class Timeline;

/// How a script ran in a lesson's model: the outcome, the charge, and the charts.
class TrialView : public QWidget
{
public:
    TrialView();
    /// The latest is the first itself until the learner has tried something.
    void present(const Lesson& lesson, const Trial& first, const Trial& latest);
    void turnTo(Lesson::View view);

private:
    void showTimeline();

    VerdictCard* m_verdict = new VerdictCard(Label::Role::Heading);
    Label* m_outcome = new Label;
    QTabWidget* m_tabs;
    QList<GaugeRow*> m_gauges;
    Timeline* m_timeline;
    std::function<void()> m_fillTimeline;
    RichView* m_seff;
    Label* m_synthetic = new Label(warningThatTrialsAreSynthetic(), Label::Role::Hint);
};

} // namespace bw::gui
