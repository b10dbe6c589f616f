// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/speed_up_chart.h"

#include "gui/common/theme.h"

#include <QValueAxis>

namespace bw::gui {

void SpeedUpChart::present(const Scaling& scaling)
{
    m_scaling = scaling;
    setCaption(
        Text::tr("Speed-up, by the number of cores"),
        Text::tr("The dashed line is a perfect speed-up, and the hatched gap is lost. Each dot shows its efficiency."));
    redraw();
}

void SpeedUpChart::draw()
{
    if (m_scaling.points.isEmpty()) {
        return;
    }
    QList<QPointF> measured;
    QList<QPointF> perfect;
    QList<QPointF> higher;
    for (const Scaling::Point& point : std::as_const(m_scaling.points)) {
        measured.append({point.cores.real(), point.speedUp});
        perfect.append({point.cores.real(), point.speedUp / point.efficiency});
        higher.append({point.cores.real(), std::max(point.speedUp, perfect.last().y())});
    }
    const int text = fontMetrics().height();
    setPlotMargins({text * 3, text, text * 2, text + 12});
    setAxis(xAxis, 0, measured.last().x() * 1.08, static_cast<int>(std::min(measured.last().x() + 1, 9.0)));
    // A perfect speed-up that is far off would flatten the real one.
    const double fastest = std::ranges::max(measured, {}, &QPointF::y).y();
    setAxis(yAxis, 0, std::clamp(higher.last().y(), fastest, fastest * 1.4) * 1.04, 6, Text::tr("× %1"));
    area(higher, measured, wasteBrush());
    line(perfect, Qt::DashLine);
    line(measured);
}

void SpeedUpChart::drawForeground(QPainter* painter, const QRectF& exposed)
{
    ChartView::drawForeground(painter, exposed);
    painter->setRenderHint(QPainter::Antialiasing);
    QList<QRectF> taken;
    const auto mark = [&](const Scaling::Point& point, bool isBest) {
        const Text efficiency = Text::percent(point.efficiency);
        const QString label = (isBest ? Text::tr("Best: %1 (%2)").arg(point.cores, efficiency) : efficiency).toString();
        QFont face = font();
        face.setBold(isBest);
        QRectF place(placeOf(point) + QPointF(4, 7), QFontMetrics(face).size(0, label));
        place.moveRight(std::min<double>(place.right(), width() - 2));
        if (place.bottom() > plot().bottom()) {
            place.moveBottomRight(placeOf(point) - QPointF(2, 4));
        }
        painter->setPen(Qt::NoPen);
        painter->setBrush(isBest ? theme::good() : theme::used());
        painter->drawEllipse(placeOf(point), isBest ? 7 : 4, isBest ? 7 : 4);
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(place); })) {
            painter->setPen(palette().color(QPalette::WindowText));
            painter->setFont(face);
            painter->drawText(taken.emplace_back(place), Qt::TextDontClip, label);
        }
    };
    if (!m_scaling.points.isEmpty()) {
        mark(m_scaling.points.at(m_scaling.best), true);
    }
    for (qsizetype i = m_scaling.points.size() - 1; i >= 0; --i) {
        if (i != m_scaling.best) {
            mark(m_scaling.points.at(i), false);
        }
    }
}

Text SpeedUpChart::describeAt(QPointF pixel) const
{
    const auto point = std::ranges::find_if(
        m_scaling.points, [&](const Scaling::Point& one) { return (placeOf(one) - pixel).manhattanLength() < 12; });
    return point == m_scaling.points.end()
               ? Text()
               : Text::tr("%1: %2 (%3)")
                     .arg(point->cores, Duration(std::llround(point->seconds)), Text::percent(point->efficiency));
}

} // namespace bw::gui
