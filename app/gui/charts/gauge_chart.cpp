// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/gauge_chart.h"

#include "gui/common/panels.h"
#include "gui/common/theme.h"
#include "gui/cost/node_picture.h"

#include <QAreaSeries>
#include <QChartView>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QLocale>
#include <QValueAxis>

namespace bw::gui {
namespace {

/// 1, 2 or 5 times a power of ten, giving at most eight ticks.
double tickStep(double range)
{
    const double magnitude = std::pow(10.0, std::floor(std::log10(range / 8)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (range / (magnitude * factor) <= 8) {
            return magnitude * factor;
        }
    }
    return magnitude * 10;
}

QAreaSeries* makeBand()
{
    auto* area = new QAreaSeries;
    area->setUpperSeries(new QLineSeries(area));
    area->setLowerSeries(new QLineSeries(area));
    return area;
}

void fillBand(QAreaSeries* area, double from, double to, const QBrush& brush)
{
    area->upperSeries()->replace({{from, 0.85}, {to, 0.85}});
    area->lowerSeries()->replace({{from, 0.1}, {to, 0.1}});
    area->setPen(Qt::NoPen);
    area->setBrush(brush);
}

} // namespace

GaugeChart::GaugeChart()
    : m_title(new Label({}, Label::Role::Strong))
    , m_summary(new Label)
    , m_view(new QChartView)
    , m_axis(new QValueAxis)
    , m_waste(makeBand())
    , m_used(makeBand())
    , m_request(new QLineSeries)
{
    m_title->setWordWrap(false);
    m_view->setFixedHeight(fontMetrics().height() * 3 + 10);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->viewport()->setAutoFillBackground(false);
    QChart* chart = m_view->chart();
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMargins({0, 0, 0, 4});
    chart->setLocalizeNumbers(true);

    m_axis->setTickType(QValueAxis::TicksDynamic);
    m_axis->setLabelFormat("%.6g");
    m_axis->setTruncateLabels(false);
    m_axis->setGridLineVisible(false);
    auto* height = new QValueAxis;
    chart->addAxis(m_axis, Qt::AlignBottom);
    chart->addAxis(height, Qt::AlignLeft);
    for (QAbstractSeries* series : std::initializer_list<QAbstractSeries*>{m_waste, m_used, m_request}) {
        chart->addSeries(series);
        series->attachAxis(m_axis);
        series->attachAxis(height);
    }
    height->setRange(0, 1);
    height->hide();
    setLayout(column({row({m_title, {m_summary, 1}}), m_view}));
    layout()->setSpacing(2);
    keepCurrent(this, [this] { draw(); });
}

void GaugeChart::present(const Gauge& gauge)
{
    m_gauge = gauge;
    m_title->say(gauge.title);
    m_summary->say(gauge.summary);
    draw();
}

void GaugeChart::draw()
{
    m_view->setVisible(m_gauge.used && m_gauge.asked > 0);
    m_view->setAccessibleName(m_gauge.title.toString());
    m_view->setAccessibleDescription(m_gauge.summary.toString());
    if (m_view->isHidden()) {
        return;
    }
    const double used = *m_gauge.used;
    const double asked = *m_gauge.asked;
    const double range = std::max(used, asked) * 1.01;
    m_view->chart()->setLocale(QLocale());
    // Each setter lays the axis out, and a small step on a large range would mean thousands of ticks.
    m_axis->setTickInterval(std::max(m_axis->tickInterval(), tickStep(range)));
    m_axis->setRange(0, range);
    m_axis->setTickInterval(tickStep(range));
    m_axis->setLabelsColor(theme::quietText());
    m_axis->setLinePenColor(theme::outline());
    fillBand(m_waste, used, std::max(used, asked), hatchedBrush());
    fillBand(m_used, 0, used, theme::used());
    m_request->replace({{asked, 0}, {asked, 1}});
    m_request->setPen(QPen(palette().color(QPalette::WindowText), 2));
}

} // namespace bw::gui
