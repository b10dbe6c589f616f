// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

class QWidget;

namespace bw::gui {

void showUserGuide(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace bw::gui
