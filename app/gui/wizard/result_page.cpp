// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/wizard/result_page.h"

#include "compose/next_steps.h"
#include "gui/common/steps_view.h"
#include "gui/common/translated.h"
#include "gui/editor/explained_view.h"

namespace bw::gui {

ResultPage::ResultPage(WizardState& state)
    : m_state(state)
    , m_explained(new ExplainedView)
    , m_steps(named(new StepsView, "nextSteps", Text::tr("What to type next")))
{
    named(this, "result", Text::tr("Script"));
    setDocumentMode(true);
    gui::addTab(this, m_explained, Text::tr("Line by line"));
    gui::addTab(this, m_steps, Text::tr("What to type next"));
    connect(m_steps, &StepsView::copied, this, &ResultPage::copied);
    connect(&state, &WizardState::changed, this, &ResultPage::refresh);
    refresh();
}

void ResultPage::noteSavedAs(const QString& fileName)
{
    m_fileName = fileName;
    refresh();
    setCurrentWidget(m_steps);
}

void ResultPage::refresh()
{
    m_explained->explain(m_state.analysis());
    m_steps->showSteps(nextSteps(m_state.analysis(), m_fileName), true);
}

} // namespace bw::gui
