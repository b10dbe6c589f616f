// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/focus.h"

#include <QLayout>
#include <QTabBar>
#include <QTabWidget>

namespace bw::gui {
namespace {

QWidgetList widgetsOf(const QLayout& layout)
{
    QWidgetList widgets;
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        widgets << (item->layout() != nullptr ? widgetsOf(*item->layout()) : QWidgetList{item->widget()});
    }
    return widgets;
}

QWidgetList partsOf(const QWidget* widget)
{
    if (const auto* tabs = qobject_cast<const QTabWidget*>(widget)) {
        return {tabs->tabBar(), tabs->cornerWidget(), tabs->currentWidget()};
    }
    if (widget->layout() != nullptr) {
        return widgetsOf(*widget->layout());
    }
    QWidgetList children = widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    std::sort(children.begin(), children.end(),
              [](const QWidget* a, const QWidget* b) { return std::pair(a->y(), a->x()) < std::pair(b->y(), b->x()); });
    return children;
}

} // namespace

QWidgetList tabStopsIn(QWidget* widget)
{
    QWidgetList stops;
    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
        return {widget};
    }
    for (QWidget* part : partsOf(widget)) {
        if (part != nullptr && !part->isHidden() && (part->isEnabled() || part->hasFocus()) && !part->isWindow()) {
            stops << tabStopsIn(part);
        }
    }
    return stops;
}

bool moveFocus(QWidget* window, bool forwards)
{
    const QWidgetList stops = tabStopsIn(window);
    if (stops.isEmpty()) {
        return false;
    }
    const qsizetype current = stops.indexOf(window->focusWidget());
    window->setAttribute(Qt::WA_KeyboardFocusChange);
    stops[(forwards ? current + 1 : std::max<qsizetype>(current, 0) - 1 + stops.size()) % stops.size()]->setFocus(
        forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace bw::gui
