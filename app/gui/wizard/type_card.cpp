// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/wizard/type_card.h"

#include "gui/common/panels.h"
#include "gui/common/theme.h"

#include <QPainter>

namespace bw::gui {

TypeCard::TypeCard(const QString& key, const Text& name, const Text& description)
{
    named(this, "type-" + key, Text::joined({name, description}, ". "));
    setCheckable(true);
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
    QBoxLayout* words = column({filler, new Label(name, Label::Role::Heading), new Label(description), filler});
    words->setSpacing(2);
    setLayout(row({picture(key, {4, 3}), {words, 1}}, theme::gap + 2));
    layout()->setSpacing(theme::gap + 4);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    keepSize(this, &QWidget::setMinimumHeight, 5, theme::gap);
}

void TypeCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(isChecked() || underMouse() ? theme::used() : theme::outline(), isChecked() ? 2.5 : 1));
    painter.setBrush(isChecked() ? theme::tint(theme::used(), 0.1) : palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 6, 6);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(theme::quietText(), 1, Qt::DotLine));
        painter.drawRoundedRect(QRectF(rect()).adjusted(5.5, 5.5, -5.5, -5.5), 3, 3);
    }
}

} // namespace bw::gui
