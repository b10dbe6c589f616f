// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"
#include "lessons/trial.h"

namespace bw::gui {

/// What a lesson asks: its story, its goal ticked against the latest run, and the hints that were asked for.
class BriefView : public Card
{
public:
    BriefView();
    void present(const Lesson& lesson, const Trial& trial, int hintsShown);
    void scrollToEnd();

private:
    Label* m_title = new Label({}, Label::Role::Title);
    Label* m_story;
    QBoxLayout* m_goals = column({});
    QBoxLayout* m_notes = column({});
    QScrollArea* m_scroller = nullptr;
    const Lesson* m_lesson = nullptr;
};

} // namespace bw::gui
