// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/workshop/brief_view.h"

#include "gui/common/theme.h"
#include "gui/help/terms.h"

#include <QScrollBar>
#include <QTimer>

namespace bw::gui {
namespace {

QWidget* goalRow(const Trial::Criterion& criterion)
{
    QLabel* mark =
        named(picture(criterion.isMet ? "good" : "open", {1.1, 1.1}), criterion.isMet ? "goalMet" : "goalOpen",
              criterion.isMet ? Text::tr("Met") : Text::tr("Not met"));
    mark->setAlignment(Qt::AlignTop);
    auto* reached = new Label({}, Label::Role::Hint);
    QBoxLayout* words = column({new Label(criterion.wanted), reached});
    words->setSpacing(0);
    QWidget* line = holding(row({mark, {words, 1}}));
    reached->sayOrHide(criterion.reached);
    return line;
}

Card* noteCard(const QString& name, const Text& heading, const Text& text, const QColor& accent)
{
    auto* card = new Card(column({new Label(heading, Label::Role::Strong), proseLabel(text)}, theme::gap));
    card->setObjectName(name);
    card->layout()->setSpacing(2);
    card->setAccent(accent);
    return card;
}

} // namespace

BriefView::BriefView()
    : m_story(proseLabel())
{
    m_title->setObjectName("lessonTitle");
    m_story->setObjectName("story");
    m_goals->setSpacing(4);
    m_scroller = scrolling(
        column({m_title, m_story, new Label(Text::tr("Goal"), Label::Role::Heading), m_goals, m_notes, filler},
               theme::gap + 4));
    setLayout(column({m_scroller}, 1));
}

void BriefView::present(const Lesson& lesson, const Trial& trial, int hintsShown)
{
    if (std::exchange(m_lesson, &lesson) != &lesson) {
        m_scroller->verticalScrollBar()->setValue(0);
    }
    m_title->say(lesson.title);
    m_story->say(lesson.story);
    clear(m_goals);
    for (const Trial::Criterion& criterion : trial.criteria) {
        m_goals->addWidget(goalRow(criterion));
    }
    clear(m_notes);
    if (trial.passes() && !lesson.why.isEmpty()) {
        m_notes->addWidget(noteCard("why", Text::tr("To remember"), lesson.why, theme::good()));
        return;
    }
    for (int index = 0; index < hintsShown; ++index) {
        m_notes->addWidget(
            noteCard("hint" + QString::number(index + 1),
                     Text::tr("Hint %1 of %2").arg(Text::integer(index + 1), Text::integer(lesson.hints.size())),
                     lesson.hints[index], theme::used()));
    }
}

void BriefView::scrollToEnd()
{
    // Its length is known only once the new note has been laid out.
    QScrollBar* bar = m_scroller->verticalScrollBar();
    const auto following = connect(bar, &QScrollBar::rangeChanged, bar, [bar] { bar->setValue(bar->maximum()); });
    QTimer::singleShot(200, bar, [following] { disconnect(following); });
    bar->setValue(bar->maximum());
}

} // namespace bw::gui
