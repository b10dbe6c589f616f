// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/panel_chart.h"

#include "gui/common/theme.h"
#include "gui/common/translated.h"

#include <QMouseEvent>
#include <QValueAxis>

#include <numeric>

namespace bw::gui {
namespace {

/// Neighbours differ in lightness, so they stay apart for any eyes; orange is kept for waste.
QColor bandColour(qsizetype index)
{
    constexpr std::array<QRgb, 8> colours{0x0072B2, 0x56B4E9, 0x009E73, 0x9AD9C5,
                                          0x7B5EA7, 0xCC79A7, 0x44546A, 0xA9B4C2};
    return index == 0 ? theme::used() : index == 1 && theme::isDark() ? colours[0] : colours.at(index % 8);
}

bool hasLegend(const TimePanel& panel)
{
    return !panel.isHeatMap && panel.bands.size() > 1;
}

} // namespace

PanelChart::PanelChart(TimePanel panel, TimeRange whole)
    : m_panel(std::move(panel))
    , m_range(whole)
    , m_top(std::max(
          {m_panel.limit.value_or(0), m_panel.peak.value_or(0), 1e-3,
           static_cast<double>(std::accumulate(m_panel.total.cbegin(), m_panel.total.cend(), 0.0F, std::fmaxf))}))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setCaption(m_panel.title, m_panel.summary);
    yAxis->setVisible(!m_panel.isHeatMap);
    keepCurrent(this, [this] { mark(m_marks); });
}

void PanelChart::mark(const QList<Finding>& findings)
{
    m_marks = findings;
    const int textHeight = fontMetrics().height();
    const int above = (textHeight + 2) * static_cast<int>(m_marks.size() + (hasLegend(m_panel) ? 1 : 0));
    setMaximumHeight(QWIDGETSIZE_MAX);
    setMinimumHeight(textHeight * (m_panel.isHeatMap ? 10 : 8) + above);
    setMaximumHeight(minimumHeight() * 2);
    setPlotMargins({textHeight * 5, textHeight / 2 + above, textHeight * 2, textHeight + 12});
    redraw();
}

void PanelChart::showRange(TimeRange range)
{
    m_range = range;
    redraw();
}

void PanelChart::showCursor(std::optional<double> time)
{
    m_cursor = time;
    viewport()->update();
}

Text PanelChart::readout() const
{
    if (!m_cursor || (m_panel.isHeatMap && m_rowUnderPointer < 0)) {
        return m_panel.summary;
    }
    const qsizetype sample = m_panel.sampleAt(*m_cursor);
    const auto figure = [&](float value) {
        return std::isnan(value)   ? Text::tr("no sample")
               : m_panel.isHeatMap ? Text::percent(value)
                                   : m_panel.describe(value);
    };
    std::vector<Text> parts{m_panel.isHeatMap ? Text() : figure(m_panel.total[sample])};
    for (qsizetype band = 0; band < m_panel.bands.size(); ++band) {
        if (hasLegend(m_panel) || band == m_rowUnderPointer) {
            parts.push_back(
                Text::tr("%1: %2").arg(m_panel.bands[band].name, figure(m_panel.bands[band].values[sample])));
        }
    }
    const Duration time(std::llround(m_panel.times[sample]));
    return Text::tr("%1: %2").arg(m_panel.hasClock ? Text::tr("at %1").arg(time)
                                                   : Text::tr("sample %1").arg(Text::integer(time.count())),
                                  Text::joined(parts, " · "));
}

void PanelChart::draw()
{
    // Late in a long run, minutes would be large and meaningless numbers.
    m_secondsPerUnit = !m_panel.hasClock ? 1 : m_range.to >= 3 * 3600 ? 3600 : m_range.to >= 180 ? 60 : 1;
    const Text unit = !m_panel.hasClock          ? Text()
                      : m_secondsPerUnit == 3600 ? Text::tr("%1 h")
                      : m_secondsPerUnit == 60   ? Text::tr("%1 min")
                                                 : Text::tr("%1 s");
    setAxis(xAxis, m_range.from / m_secondsPerUnit, m_range.to / m_secondsPerUnit,
            std::max(width() / (fontMetrics().height() * 6), 2), unit);
    m_panel.isHeatMap ? shadeHeatMap() : drawStack();
}

void PanelChart::drawStack()
{
    const Metric metric = m_panel.metric;
    const bool isMemory = metric == Metric::Memory || metric == Metric::MemoryPeak || metric == Metric::GpuMemory;
    const bool isShare = metric == Metric::GpuUse || metric == Metric::CpuShare;
    const double scale = isShare ? 100 : isMemory && m_top >= 2048 ? 1.0 / 1024 : 1;
    setAxis(yAxis, 0, m_top * scale * 1.04, 4,
            isShare                      ? Text::tr("%1%")
            : isMemory                   ? (scale < 1 ? Text::tr("%1 GB") : Text::tr("%1 MB"))
            : metric == Metric::GpuPower ? Text::tr("%1 W")
                                         : Text());

    const QList<qsizetype> samples =
        samplesToDraw(m_panel, m_range.from, m_range.to, std::max(static_cast<int>(plot().width()) / 3, 50));
    // Every edge drops to zero across a hole, where nothing is then drawn.
    const auto edge = [&](const auto& heightAt) {
        QList<QPointF> points;
        for (qsizetype i = 0; i < samples.size(); ++i) {
            const auto x = [&](qsizetype place) {
                return m_panel.times[samples[std::clamp<qsizetype>(place, 0, samples.size() - 1)]] / m_secondsPerUnit;
            };
            std::isnan(m_panel.total[samples[i]]) ? points << QPointF(x(i - 1), 0) << QPointF(x(i + 1), 0)
                                                  : points << QPointF(x(i), heightAt(i) * scale);
        }
        return points;
    };
    QList<double> heights(samples.size());
    QList<QPointF> lower = edge([](qsizetype) { return 0.0; });
    for (qsizetype band = 0; band < m_panel.bands.size(); ++band) {
        const QList<QPointF> upper =
            edge([&](qsizetype i) { return heights[i] += std::fmax(m_panel.bands.at(band).values[samples[i]], 0.0F); });
        area(upper, std::exchange(lower, upper), bandColour(band));
    }
    if (m_panel.limit && m_panel.showsWaste) {
        area(edge([&](qsizetype i) { return std::max(heights[i], *m_panel.limit); }), lower, wasteBrush());
    }
    for (const auto& [height, style] :
         {std::pair(m_panel.limit, Qt::SolidLine), std::pair(m_panel.peak, Qt::DashLine)}) {
        if (height) {
            line({{xAxis->min(), *height * scale}, {xAxis->max(), *height * scale}}, style);
        }
    }
}

void PanelChart::shadeHeatMap()
{
    const int columns = std::max(static_cast<int>(plot().width()), 1);
    std::array<QRgb, 33> shades{};
    for (size_t shade = 0; shade < shades.size(); ++shade) {
        shades[shade] = theme::tint(theme::used(), 0.06 + 0.94 * static_cast<double>(shade) / 32).rgb();
    }
    QList<qsizetype> bounds;
    for (int x = 0; x <= columns; ++x) {
        bounds << m_panel.sampleAt(m_range.from + m_range.length() * x / columns);
    }
    m_heatMap = QImage(columns, static_cast<int>(m_panel.bands.size()), QImage::Format_ARGB32);
    for (int y = 0; y < m_heatMap.height(); ++y) {
        const float* values = m_panel.bands.at(y).values.constData();
        auto* pixels = reinterpret_cast<QRgb*>(m_heatMap.scanLine(y));
        for (int x = 0; x < columns; ++x) {
            float sum = 0;
            float count = 0;
            for (qsizetype i = bounds.at(x); i < std::max(bounds.at(x + 1), bounds.at(x) + 1); ++i) {
                sum += std::isnan(values[i]) ? 0.0F : values[i];
                count += std::isnan(values[i]) ? 0.0F : 1.0F;
            }
            pixels[x] = count == 0 ? 0 : shades[static_cast<size_t>(std::min(sum / count / *m_panel.limit, 1.0) * 32)];
        }
    }
}

void PanelChart::drawLegend(QPainter* painter) const
{
    const int size = fontMetrics().height();
    const int room = static_cast<int>(plot().width()) / static_cast<int>(m_panel.bands.size()) - size * 2;
    QPoint corner(static_cast<int>(plot().left()), 0);
    for (qsizetype band = 0; band < m_panel.bands.size(); ++band) {
        const QString name = fontMetrics().elidedText(m_panel.bands[band].name.toString(), Qt::ElideLeft, room);
        painter->fillRect(QRect(corner, QSize(size, size)).adjusted(2, 2, -2, -2), bandColour(band));
        painter->drawText(corner + QPoint(size + 2, fontMetrics().ascent()), name);
        corner.rx() += fontMetrics().horizontalAdvance(name) + size * 2;
    }
}

void PanelChart::drawMarks(QPainter* painter) const
{
    const double rowHeight = fontMetrics().height() + 2;
    double y = plot().top() - rowHeight / 2 - 3;
    for (const Finding& finding : m_marks) {
        if (finding.period->to < m_range.from || finding.period->from > m_range.to) {
            continue;
        }
        const double left = xOf(std::max(finding.period->from, m_range.from));
        const double right = xOf(std::min(finding.period->to, m_range.to));
        const QString title = finding.title.toString();
        QRectF label(0, y - rowHeight / 2, fontMetrics().horizontalAdvance(title) + 12, rowHeight);
        // Beside a bracket that is too short to hold it.
        label.moveLeft(label.width() < right - left - 12               ? (left + right - label.width()) / 2
                       : left - plot().left() > plot().right() - right ? left - label.width() - 2
                                                                       : right + 2);
        painter->setPen(QPen(theme::colourOf(finding.severity), 2));
        painter->drawLines({QLineF(left, y, right, y), QLineF(left, y, left, y + 5), QLineF(right, y, right, y + 5)});
        painter->setPen(QPen(theme::colourOf(finding.severity), 1, Qt::DotLine));
        painter->drawLines({QLineF(left, y, left, plot().bottom()), QLineF(right, y, right, plot().bottom())});
        painter->fillRect(label, palette().color(QPalette::Base));
        painter->setPen(palette().color(QPalette::WindowText));
        painter->drawText(label, Qt::AlignCenter, title);
        y -= rowHeight;
    }
}

void PanelChart::drawForeground(QPainter* painter, const QRectF& exposed)
{
    ChartView::drawForeground(painter, exposed);
    if (m_panel.isHeatMap) {
        painter->drawImage(plot(), m_heatMap);
        const QRectF margin(0, plot().top(), plot().left() - 4, plot().height());
        for (const auto& [band, side] : {std::pair(&m_panel.bands.constFirst(), Qt::AlignTop),
                                         std::pair(&m_panel.bands.constLast(), Qt::AlignBottom)}) {
            painter->drawText(
                margin, static_cast<int>(Qt::AlignRight | side),
                fontMetrics().elidedText(band->name.toString(), Qt::ElideLeft, static_cast<int>(margin.width())));
        }
    } else if (hasLegend(m_panel)) {
        drawLegend(painter);
    }
    drawMarks(painter);
    if (m_cursor) {
        const QLineF cursor(xOf(*m_cursor), plot().top(), xOf(*m_cursor), plot().bottom());
        painter->setPen(palette().color(QPalette::WindowText));
        painter->drawLine(cursor);
        if (m_pressedAt) {
            painter->fillRect(QRectF(cursor.p1(), QPointF(xOf(*m_pressedAt), plot().bottom())).normalized(),
                              QColor(128, 128, 128, 90));
        }
    }
}

double PanelChart::timeAt(QPointF pixel) const
{
    return std::clamp(valueAt(pixel).x() * m_secondsPerUnit, m_range.from, m_range.to);
}

double PanelChart::xOf(double time) const
{
    return pixelOf({time / m_secondsPerUnit, 0}).x();
}

void PanelChart::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = event->button() == Qt::LeftButton ? std::optional(timeAt(event->position())) : std::nullopt;
}

void PanelChart::mouseMoveEvent(QMouseEvent* event)
{
    const double row =
        (event->position().y() - plot().top()) / plot().height() * static_cast<double>(m_panel.bands.size());
    m_rowUnderPointer =
        m_panel.isHeatMap ? std::clamp<qsizetype>(static_cast<qsizetype>(row), 0, m_panel.bands.size() - 1) : -1;
    if (m_pressedAt && event->modifiers().testFlag(Qt::ShiftModifier)) {
        const double shift = *m_pressedAt - timeAt(event->position());
        emit rangeRequested({m_range.from + shift, m_range.to + shift});
    }
    emit cursorMoved(timeAt(event->position()));
}

void PanelChart::mouseReleaseEvent(QMouseEvent* event)
{
    const double time = timeAt(event->position());
    const auto start = std::exchange(m_pressedAt, {});
    if (start && std::abs(xOf(*start) - xOf(time)) > 4 && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        emit rangeRequested({std::min(*start, time), std::max(*start, time)});
    }
    viewport()->update();
}

void PanelChart::wheelEvent(QWheelEvent* event)
{
    // The plain wheel scrolls the page.
    event->setAccepted(event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted()) {
        const double time = timeAt(event->position());
        const double factor = std::pow(0.7, event->angleDelta().y() / 120.0);
        emit rangeRequested({time - (time - m_range.from) * factor, time + (m_range.to - time) * factor});
    }
}

void PanelChart::leaveEvent(QEvent* /*event*/)
{
    m_rowUnderPointer = -1;
    emit cursorMoved({});
}

} // namespace bw::gui
