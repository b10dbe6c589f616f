// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidgetList>

namespace bw::gui {

/// The controls that Tab stops at, in the order in which they are laid out. Qt's own order is that of their making,
/// which is wrong wherever a page or a card is built late.
QWidgetList tabStopsIn(QWidget* widget);
/// For a window's focusNextPrevChild.
bool moveFocus(QWidget* window, bool forwards);

} // namespace bw::gui
