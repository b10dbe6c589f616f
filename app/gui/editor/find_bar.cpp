// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/editor/find_bar.h"

#include "gui/common/panels.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

namespace bw::gui {

FindBar::FindBar(QPlainTextEdit* editor)
    : m_editor(editor)
    , m_text(named(new QLineEdit, "findText", Text::tr("Find")))
    , m_missing(new Label(Text::tr("Not found"), Label::Role::Problem))
{
    const auto next = [this] { search({}, false); };
    const auto previous = [this] { search(QTextDocument::FindBackward, false); };
    const auto close = [this] {
        hide();
        m_editor->setFocus();
    };
    m_missing->setObjectName("notFound");
    m_missing->setWordWrap(false);
    m_missing->hide();
    setLayout(row({new Label(Text::tr("Find")),
                   {m_text, 1},
                   m_missing,
                   button("findPrevious", Text::tr("Previous match"), previous),
                   button("findNext", Text::tr("Next match"), next),
                   button("closeFind", Text::tr("Close"), close)}));
    connect(m_text, &QLineEdit::textEdited, this, [this] { search({}, true); });
    connect(m_text, &QLineEdit::returnPressed, this, next);
    connect(new QShortcut(QKeySequence::FindNext, this), &QShortcut::activated, this, next);
    connect(new QShortcut(QKeySequence::FindPrevious, this), &QShortcut::activated, this, previous);
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this, close);
    hide();
}

void FindBar::open()
{
    if (const QString selected = m_editor->textCursor().selectedText();
        !selected.isEmpty() && !selected.contains(QChar::ParagraphSeparator)) {
        m_text->setText(selected);
    }
    show();
    m_text->setFocus();
    m_text->selectAll();
}

void FindBar::search(QTextDocument::FindFlags direction, bool staysOnMatch)
{
    QTextCursor from = m_editor->textCursor();
    if (staysOnMatch) {
        from.setPosition(from.selectionStart());
    }
    QTextCursor match = m_editor->document()->find(m_text->text(), from, direction);
    if (match.isNull()) {
        from.movePosition(direction.testFlag(QTextDocument::FindBackward) ? QTextCursor::End : QTextCursor::Start);
        match = m_editor->document()->find(m_text->text(), from, direction);
    }
    if (!match.isNull()) {
        m_editor->setTextCursor(match);
    }
    m_missing->setVisible(match.isNull() && !m_text->text().isEmpty());
}

} // namespace bw::gui
