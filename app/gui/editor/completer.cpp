// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/editor/completer.h"

#include "explain/completion.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>

namespace bw::gui {

Completer::Completer(QPlainTextEdit* editor, const ScriptDocument& document)
    : QCompleter(editor)
    , m_editor(editor)
    , m_document(document)
    , m_candidates(new QStringListModel(this))
{
    setModel(m_candidates);
    setWidget(editor);
    setMaxVisibleItems(10);
    connect(this, qOverload<const QString&>(&QCompleter::activated), this, &Completer::insert);
}

bool Completer::takes(const QKeyEvent* key) const
{
    return popup()->isVisible()
           && QList<int>{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Tab, Qt::Key_Escape}.contains(key->key());
}

void Completer::followKey(const QKeyEvent* key)
{
    const bool isAsked = key->key() == Qt::Key_Space && key->modifiers() == Qt::ControlModifier;
    const bool isTyping = !key->text().isEmpty() && key->text().front().isPrint();
    if (isAsked || isTyping || popup()->isVisible()) {
        offer();
    }
}

void Completer::offer()
{
    const QTextCursor cursor = m_editor->textCursor();
    const QString line = cursor.block().text();
    const bool isAtWordEnd = cursor.atBlockEnd() || !line[cursor.positionInBlock()].isLetterOrNumber();
    const Completions found = isAtWordEnd && line.size() < 1000
                                  ? completionsFor(line.left(cursor.positionInBlock()), *m_document.profile())
                                  : Completions();
    m_typedLength = found.typed.size();
    m_candidates->setStringList(found.candidates);
    if (found.candidates.isEmpty()) {
        popup()->hide();
        return;
    }
    popup()->setFont(m_editor->font());
    QRect place = m_editor->cursorRect().translated(
        m_editor->viewport()->x() - m_editor->fontMetrics().horizontalAdvance(found.typed), 2);
    place.setWidth(popup()->sizeHintForColumn(0) + popup()->verticalScrollBar()->sizeHint().width() + 8);
    complete(place);
    popup()->setCurrentIndex(completionModel()->index(0, 0));
}

void Completer::insert(const QString& candidate)
{
    QTextCursor cursor = m_editor->textCursor();
    cursor.setPosition(cursor.position() - static_cast<int>(m_typedLength), QTextCursor::KeepAnchor);
    cursor.insertText(candidate);
    m_editor->setTextCursor(cursor);
    // An option leads on to its values.
    QMetaObject::invokeMethod(this, [this] { offer(); }, Qt::QueuedConnection);
}

} // namespace bw::gui
