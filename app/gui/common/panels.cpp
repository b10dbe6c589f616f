// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/panels.h"

#include "gui/common/focus.h"
#include "gui/common/theme.h"

#include <QDialogButtonBox>
#include <QPainter>
#include <QToolButton>

namespace bw::gui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int margin)
{
    auto* layout = new QBoxLayout(direction);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(theme::gap);
    for (const Item& item : items) {
        if (item.widget != nullptr) {
            layout->addWidget(item.widget, item.stretch);
        } else if (item.layout != nullptr) {
            layout->addLayout(item.layout, item.stretch);
        } else {
            layout->addStretch(item.stretch);
        }
    }
    return layout;
}

} // namespace

QBoxLayout* row(std::initializer_list<Item> items, int margin)
{
    return box(QBoxLayout::LeftToRight, items, margin);
}

QBoxLayout* column(std::initializer_list<Item> items, int margin)
{
    return box(QBoxLayout::TopToBottom, items, margin);
}

QWidget* holding(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QScrollArea* scrolling(QLayout* layout)
{
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(holding(layout));
    area->widget()->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    return area;
}

QLabel* picture(const QString& icon, QSizeF size)
{
    auto* label = new QLabel;
    keepCurrent(label, [=] { label->setPixmap(theme::icon(icon).pixmap((size * theme::lines(1)).toSize())); });
    label->setAlignment(Qt::AlignCenter);
    return label;
}

void keepSize(QWidget* widget, void (QWidget::*setter)(int), double lines, int pixels)
{
    keepCurrent(widget, [=] { (widget->*setter)(theme::lines(lines) + pixels); });
}

Card::Card(QLayout* content)
{
    if (content != nullptr) {
        setLayout(content);
    }
}

void Card::setAccent(const QColor& accent)
{
    m_accent = accent;
    update();
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(m_accent.isValid() ? theme::tint(m_accent, 0.6) : theme::outline());
    painter.setBrush(m_accent.isValid() ? theme::tint(m_accent) : palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

VerdictCard::VerdictCard(Label::Role role)
    : m_verdict(new Label({}, role))
    , m_words(column({m_verdict}))
{
    m_verdict->setObjectName("verdict");
    m_words->setSpacing(2);
    setLayout(row({m_icon, {m_words, 1}}, theme::gap + 2));
    keepCurrent(this, [this] { showMood(); });
}

void VerdictCard::present(Mood mood, const Text& verdict)
{
    m_mood = mood;
    m_verdict->say(verdict);
    showMood();
}

void VerdictCard::showMood()
{
    const auto [icon, colour] =
        std::array{std::pair("good", theme::good()), std::pair("warning", theme::waste()),
                   std::pair("error", theme::bad()), std::pair("advice", theme::used())}[static_cast<size_t>(m_mood)];
    m_icon->setPixmap(theme::icon(icon).pixmap(theme::lines(1.85)));
    setAccent(colour);
}

Notice::Notice()
{
    auto* close = named(new QToolButton, "closeNotice", Text::tr("Close this message"));
    close->setText("×");
    close->setAutoRaise(true);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setObjectName("notice");
    setLayout(row({m_icon, {m_message, 1}, m_offers, close}, 6));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Notice::present(const QString& icon, const Text& message)
{
    m_icon->setPixmap(theme::icon(icon).pixmap(theme::lines(1.2)));
    setAccent(icon == u"error" ? theme::bad() : icon == u"good" ? theme::good() : theme::used());
    m_message->say(m_said = message);
    clear(m_offers);
    show();
}

void Notice::reportSaving(const QString& path, const Text& problem)
{
    problem.isEmpty() ? confirm(Text::tr("Saved as %1.").arg(path)) : complain(problem);
}

void Notice::offer(const Text& label, std::function<void()> action)
{
    m_offers->addWidget(button("offer" + QString::number(m_offers->count()), label, [this, action = std::move(action)] {
        hide();
        action();
    }));
}

Dialog::Dialog(const Text& title, QLayout* content, QSize size, QWidget* parent)
    : QDialog(parent->window())
{
    setAttribute(Qt::WA_DeleteOnClose);
    keepCurrent(this, [this, title] { setWindowTitle(title.toString()); });
    resize((size * fontMetrics().height()).boundedTo(parent->window()->size() - QSize(20, 20)));
    if (content != nullptr) {
        setContent(content, {});
    }
}

bool Dialog::focusNextPrevChild(bool next)
{
    return moveFocus(this, next);
}

void Dialog::setContent(QLayout* content, const QList<QPushButton*>& buttons)
{
    auto* box = new QDialogButtonBox(QDialogButtonBox::Close);
    for (QPushButton* each : buttons) {
        box->addButton(each, QDialogButtonBox::ActionRole);
    }
    connect(box, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({{content, 1}, box}, theme::margin));
    if (!buttons.isEmpty()) {
        buttons.last()->setDefault(true);
    }
}

QWidget* labelled(const Text& text, QWidget* input)
{
    auto* label = new Label(text);
    label->setWordWrap(false);
    label->setBuddy(input);
    return holding(row({label, {input, 1}}));
}

void clear(QLayout* layout)
{
    while (const QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->setObjectName({});
            widget->deleteLater();
        }
        delete item;
    }
}

} // namespace bw::gui
