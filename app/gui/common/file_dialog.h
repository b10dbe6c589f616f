// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

class QWidget;

namespace bw::gui {

/// Empty if the user cancels. The first suffix is the default.
QString askWhereToSave(QWidget* parent, const QString& name, const QStringList& suffixes);

} // namespace bw::gui
