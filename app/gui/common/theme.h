// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/finding.h"

#include <QColor>
#include <QFont>
#include <QIcon>

// Colours that work on the system's palette, light or dark, and stay apart for colour-blind eyes.
namespace bw::gui::theme {

constexpr int gap = 8;
constexpr int margin = 16;
/// Every page fits a window this wide, in heights of a line of text.
constexpr double narrowestInLines = 72;

bool isDark();
QColor used();  ///< Also what is asked.
QColor waste(); ///< Also what is charged beyond what is asked.
QColor good();
QColor bad();
QColor quietText();
QColor problemText();
QColor outline();
/// A background with a hint of this colour.
QColor tint(const QColor& colour, double strength = 0.14);
QColor colourOf(Severity severity);

QIcon icon(const QString& name);
QIcon iconOf(Severity severity);
QFont codeFont();

/// Sets the application's font: the system's, with faces for Hangul behind it.
void installFont();
/// Scales all text, and with it every chart and icon.
void setTextScale(double scale);
double textScale();
/// The height of so many lines of text, in pixels. Sizes are given in these, so that they follow the text.
int lines(double count);

} // namespace bw::gui::theme
