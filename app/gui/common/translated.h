// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <functional>

class QTabWidget;

// Widgets that follow a change of language by themselves.
namespace bw::gui {

/// Runs the function now, and again whenever the language, palette or text size changes, for as long as the widget
/// lives.
void keepCurrent(QWidget* owner, std::function<void()> update);

template <typename Widget>
Widget* withText(Widget* widget, const Text& text)
{
    keepCurrent(widget, [widget, text] { widget->setText(text.toString()); });
    return widget;
}

/// The object name is for tests and scripts; the accessible name is what a screen reader says.
template <typename Widget>
Widget* named(Widget* widget, const QString& objectName, const Text& accessibleName)
{
    widget->setObjectName(objectName);
    keepCurrent(widget, [widget, accessibleName] { widget->setAccessibleName(accessibleName.toString()); });
    return widget;
}

template <typename Action>
QPushButton* button(const QString& objectName, const Text& text, const Action& action)
{
    auto* pushButton = withText(new QPushButton, text);
    pushButton->setObjectName(objectName);
    QObject::connect(pushButton, &QPushButton::clicked, pushButton, action);
    return pushButton;
}

template <typename Slot>
QAction* addCommand(QMenu* menu, const QString& name, const Text& text, const QList<QKeySequence>& keys, Slot slot)
{
    QAction* action = menu->addAction(QString());
    action->setObjectName(name);
    action->setShortcuts(keys);
    keepCurrent(menu, [action, text] { action->setText(text.toString()); });
    QObject::connect(action, &QAction::triggered, action, std::move(slot));
    return action;
}

void addTab(QTabWidget* tabs, QWidget* page, const Text& title);
/// The text of a command that asks for more before it acts.
Text withEllipsis(const Text& command);

/// Plain text that wraps, so that nothing a user typed is ever taken for markup.
class Label : public QLabel
{
public:
    enum class Role { Body, Hint, Strong, Heading, Title, Figure, Problem, Code };

    explicit Label(Text text = {}, Role role = Role::Body);

    void say(const Text& text);
    /// Takes no room when there is nothing to say.
    void sayOrHide(const Text& text);

    /// Shows the text through this function, which must escape it.
    void setMarkup(std::function<QString(const Text&)> markup);

private:
    Text m_text;
    std::function<QString(const Text&)> m_markup;
};

} // namespace bw::gui
