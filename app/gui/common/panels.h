// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/translated.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFrame>
#include <QScrollArea>

namespace bw::gui {

/// A layout item: a widget, a layout, or room that stretches.
struct Item {
    Item(QWidget* child, int stretchFactor = 0)
        : widget(child)
        , stretch(stretchFactor)
    {
    }
    Item(QLayout* child, int stretchFactor = 0)
        : layout(child)
        , stretch(stretchFactor)
    {
    }
    Item() = default;

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};
inline const Item filler;

QBoxLayout* row(std::initializer_list<Item> items, int margin = 0);
QBoxLayout* column(std::initializer_list<Item> items, int margin = 0);
QWidget* holding(QLayout* layout);
QScrollArea* scrolling(QLayout* layout);
/// The size is in lines of text.
QLabel* picture(const QString& icon, QSizeF size);
/// Keeps a width or a height at so many lines of text, and so many pixels more.
void keepSize(QWidget* widget, void (QWidget::*setter)(int), double lines, int pixels = 0);

/// A rounded surface, plain or tinted.
class Card : public QFrame
{
public:
    explicit Card(QLayout* content = nullptr);
    void setAccent(const QColor& accent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_accent;
};

/// A judgement in one sentence, told by an icon as well as by its colour.
class VerdictCard : public Card
{
public:
    enum class Mood { Good, Wasteful, Bad, Neutral };

    explicit VerdictCard(Label::Role role);
    void present(Mood mood, const Text& verdict);
    void addDetail(QWidget* detail) { m_words->addWidget(detail); }

private:
    void showMood();

    Mood m_mood = Mood::Neutral;
    QLabel* m_icon = new QLabel;
    Label* m_verdict;
    QBoxLayout* m_words;
};

/// A message in place, with perhaps something to do about it. Hidden while there is none.
class Notice : public Card
{
public:
    Notice();

    void inform(const Text& message) { present("advice", message); }
    void confirm(const Text& message) { present("good", message); }
    void complain(const Text& message) { present("error", message); }
    void reportSaving(const QString& path, const Text& problem);
    /// After the message that is showing, if there is one.
    void add(const Text& message) { inform(Text::joined({isHidden() ? Text() : m_said, message})); }
    /// Adds a button to the message that is showing.
    void offer(const Text& label, std::function<void()> action);

private:
    void present(const QString& icon, const Text& message);

    Text m_said;
    QLabel* m_icon = new QLabel;
    Label* m_message = new Label;
    QBoxLayout* m_offers = row({});
};

/// A window over the main one, with Close after its own buttons. It deletes itself when closed.
class Dialog : public QDialog
{
public:
    /// The size is in lines of text, and is kept within the main window's.
    Dialog(const Text& title, QLayout* content, QSize size, QWidget* parent);
    /// For a dialog that was given none. The last button is the default.
    void setContent(QLayout* content, const QList<QPushButton*>& buttons);

protected:
    bool focusNextPrevChild(bool next) override;
};

/// A label beside its input.
QWidget* labelled(const Text& text, QWidget* input);

/// Takes the widgets out of a layout, and deletes them once their own signals have returned.
void clear(QLayout* layout);

} // namespace bw::gui
