// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/chart_view.h"

#include "gui/common/rich_view.h"
#include "gui/common/theme.h"
#include "gui/common/translated.h"
#include "gui/cost/node_picture.h"
#include "ledger/statistics.h"

#include <QApplication>
#include <QAreaSeries>
#include <QCoreApplication>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QLocale>
#include <QMouseEvent>
#include <QToolTip>
#include <QValueAxis>

namespace bw::gui {

ChartView::ChartView()
    : xAxis(new QValueAxis)
    , yAxis(new QValueAxis)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
    setInteractive(false);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(false);
    setViewportUpdateMode(FullViewportUpdate);
    viewport()->setAutoFillBackground(false);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({});
    chart()->setLocalizeNumbers(true);
    for (QValueAxis* axis : {xAxis, yAxis}) {
        axis->setTickType(QValueAxis::TicksDynamic);
        axis->setTickInterval(1);
        axis->setTruncateLabels(false);
        axis->setGridLineVisible(false);
        chart()->addAxis(axis, axis == xAxis ? Qt::AlignBottom : Qt::AlignLeft);
    }
    keepCurrent(this, [this] {
        setAccessibleName(m_title.toString());
        setAccessibleDescription(m_summary.toString());
        if (m_isReady) {
            redraw();
        }
    });
}

void ChartView::setCaption(const Text& title, const Text& summary)
{
    setAccessibleName((m_title = title).toString());
    setAccessibleDescription((m_summary = summary).toString());
}

QString ChartView::caption() const
{
    return Text::joined({m_title, m_summary}, " · ").toString();
}

void ChartView::setPlotMargins(QMargins margins)
{
    m_margins = margins;
    chart()->setPlotArea(QRectF(rect().marginsRemoved(margins)));
}

void ChartView::setPlaceholder(const Text& text)
{
    m_placeholder = text;
    xAxis->setVisible(text.isEmpty());
    yAxis->setVisible(text.isEmpty());
}

void ChartView::redraw()
{
    m_isReady = true;
    m_areasTaken = m_linesTaken = 0;
    chart()->setLocale(QLocale());
    for (QValueAxis* axis : {xAxis, yAxis}) {
        axis->setLabelsFont(QApplication::font());
        axis->setLabelsColor(theme::quietText());
        axis->setLinePenColor(theme::outline());
    }
    draw();
    std::for_each(m_areas.begin() + m_areasTaken, m_areas.end(), std::mem_fn(&QAbstractSeries::hide));
    std::for_each(m_lines.begin() + m_linesTaken, m_lines.end(), std::mem_fn(&QAbstractSeries::hide));
    viewport()->update();
}

void ChartView::setAxis(QValueAxis* axis, double from, double to, int mostTicks, const Text& unit)
{
    to = std::max(to, from + 1e-6);
    const double step = tidyStep(to - from, mostTicks);
    // Each setter lays the axis out, and a small step on a large range would mean thousands of ticks.
    axis->setTickInterval(std::max(axis->tickInterval(), step));
    axis->setRange(from, to);
    axis->setTickInterval(step);
    axis->setLabelFormat(unit.isEmpty() ? "%.7g" : unit.arg(QString("%.7g")).toString());
}

template <typename Series>
Series* ChartView::next(QList<Series*>& pool, qsizetype& taken)
{
    if (taken == pool.size()) {
        auto* series = pool.emplace_back(new Series);
        if constexpr (std::is_same_v<Series, QAreaSeries>) {
            series->setUpperSeries(new QLineSeries(series));
            series->setLowerSeries(new QLineSeries(series));
        }
        chart()->addSeries(series);
        // Adding a series to an axis would widen its range.
        const std::array ranges{xAxis->min(), xAxis->max(), yAxis->min(), yAxis->max()};
        series->attachAxis(xAxis);
        series->attachAxis(yAxis);
        xAxis->setRange(ranges[0], ranges[1]);
        yAxis->setRange(ranges[2], ranges[3]);
    }
    pool[taken]->show();
    return pool[taken++];
}

void ChartView::area(const QList<QPointF>& upper, const QList<QPointF>& lower, const QBrush& brush)
{
    QAreaSeries* series = next(m_areas, m_areasTaken);
    series->upperSeries()->replace(upper);
    series->lowerSeries()->replace(lower);
    series->setPen(Qt::NoPen);
    series->setBrush(brush);
}

void ChartView::box(QRectF values, const QBrush& brush)
{
    area({values.bottomLeft(), values.bottomRight()}, {values.topLeft(), values.topRight()}, brush);
}

void ChartView::line(const QList<QPointF>& points, Qt::PenStyle style)
{
    QLineSeries* series = next(m_lines, m_linesTaken);
    series->replace(points);
    series->setPen(QPen(palette().color(QPalette::WindowText), style == Qt::SolidLine ? 2 : 1, style));
}

QBrush ChartView::wasteBrush() const
{
    return m_isVector ? QBrush(theme::tint(theme::waste(), 0.6)) : hatchedBrush();
}

QPointF ChartView::pixelOf(QPointF value) const
{
    return {plot().left() + (value.x() - xAxis->min()) / (xAxis->max() - xAxis->min()) * plot().width(),
            plot().bottom() - (value.y() - yAxis->min()) / (yAxis->max() - yAxis->min()) * plot().height()};
}

QPointF ChartView::valueAt(QPointF pixel) const
{
    return {xAxis->min() + (pixel.x() - plot().left()) / plot().width() * (xAxis->max() - xAxis->min()),
            yAxis->min() + (plot().bottom() - pixel.y()) / plot().height() * (yAxis->max() - yAxis->min())};
}

void ChartView::paintInto(QPainter& painter, bool isVector)
{
    m_isVector = isVector;
    redraw();
    QCoreApplication::sendPostedEvents(chart(), QEvent::LayoutRequest);
    render(&painter, QRectF(rect()), rect());
    if (std::exchange(m_isVector, false)) {
        redraw();
    }
}

Text ChartView::describeAt(QPointF /*pixel*/) const
{
    return {};
}

void ChartView::activateAt(QPointF /*pixel*/) {}

void ChartView::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    painter->setFont(font());
    painter->setPen(theme::quietText());
    if (!m_placeholder.isEmpty()) {
        painter->drawText(rect().adjusted(theme::margin, 0, -theme::margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                          m_placeholder.toString());
    }
}

void ChartView::resizeEvent(QResizeEvent* event)
{
    QChartView::resizeEvent(event);
    setPlotMargins(m_margins);
    if (m_isReady) {
        redraw();
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const Text tip = describeAt(event->position());
    viewport()->setCursor(tip.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       tip.isEmpty() ? QString() : "<p style='white-space: pre'>" + escaped(tip) + "</p>", this);
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        activateAt(event->position());
    }
}

} // namespace bw::gui
