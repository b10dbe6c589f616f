// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

#include <QImage>

namespace bw::gui {

class ChartView;

/// The charts under one another, each with its caption, at twice the screen's sharpness.
QImage pictureOf(const QList<ChartView*>& charts);

/// As SVG if the name ends so, else as PNG.
Result<void> savePicture(const QList<ChartView*>& charts, const QString& path);

} // namespace bw::gui
