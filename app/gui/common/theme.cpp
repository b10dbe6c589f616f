// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPalette>
#include <QPointer>
#include <QToolTip>
#include <QWidget>

namespace bw::gui::theme {
namespace {

double currentTextScale = 1;

QColor systemColour(QPalette::ColorRole role)
{
    return QApplication::palette().color(QPalette::Active, role);
}

QColor mix(const QColor& base, const QColor& other, double strength)
{
    const auto channel = [&](int from, int to) { return qRound(from + (to - from) * strength); };
    return {channel(base.red(), other.red()), channel(base.green(), other.green()), channel(base.blue(), other.blue())};
}

} // namespace

bool isDark()
{
    return systemColour(QPalette::Window).lightness() < 128;
}

QColor used()
{
    return isDark() ? 0x56B4E9 : 0x0072B2;
}

QColor waste()
{
    return 0xE69F00;
}

QColor good()
{
    return 0x009E73;
}

QColor bad()
{
    return 0xD55E00;
}

QColor quietText()
{
    return mix(systemColour(QPalette::WindowText), systemColour(QPalette::Window), 0.33);
}

QColor problemText()
{
    return isDark() ? 0xFF9A5C : 0xB03A00;
}

QColor outline()
{
    return mix(systemColour(QPalette::Window), systemColour(QPalette::WindowText), 0.2);
}

QColor tint(const QColor& colour, double strength)
{
    return mix(systemColour(QPalette::Base), colour, strength);
}

QColor colourOf(Severity severity)
{
    return severity == Severity::Error ? bad() : severity == Severity::Warning ? waste() : used();
}

QIcon icon(const QString& name)
{
    return QIcon(":/icons/" + name + ".svg");
}

QIcon iconOf(Severity severity)
{
    return icon(keyOf(severity));
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

void installFont()
{
    QFont font = QApplication::font();
    // Left to itself, the system may give Hangul to a Chinese or Japanese face.
    font.setFamilies({QFontInfo(font).family(), "Noto Sans CJK KR", "NanumGothic"});
    QApplication::setFont(font);
}

void setTextScale(double scale)
{
    QFont font = QApplication::font();
    const double former = std::exchange(currentTextScale, std::clamp(scale, 0.7, 4.0));
    if (currentTextScale == former) {
        return;
    }
    font.setPointSizeF(font.pointSizeF() / former * currentTextScale);
    QApplication::setFont(font);
    QToolTip::setFont(font);
    QApplication::sendPostedEvents(nullptr, QEvent::ApplicationFontChange);
    // Whatever is kept current is worked out again on this event, which reaches every widget.
    QEvent change(QEvent::LanguageChange);
    const QWidgetList windows = QApplication::topLevelWidgets();
    for (const QPointer<QWidget>& window : QList<QPointer<QWidget>>(windows.begin(), windows.end())) {
        if (window && window->parentWidget() == nullptr) {
            QApplication::sendEvent(window, &change);
        }
    }
}

double textScale()
{
    return currentTextScale;
}

int lines(double count)
{
    return qRound(QFontMetrics(QApplication::font()).height() * count);
}

} // namespace bw::gui::theme
