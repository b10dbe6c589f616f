// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/gauge_chart.h"

#include "gui/common/panels.h"
#include "gui/common/theme.h"

#include <QValueAxis>

namespace bw::gui {

GaugeChart::GaugeChart()
{
    keepSize(this, &QWidget::setFixedHeight, 3, 10);
    yAxis->hide();
}

void GaugeChart::present(const Gauge& gauge)
{
    m_gauge = gauge;
    setCaption(gauge.title, gauge.summary);
    redraw();
}

void GaugeChart::draw()
{
    if (!canShow(m_gauge)) {
        return;
    }
    setPlotMargins({theme::gap, 0, theme::lines(1.6), theme::lines(1) + 12});
    const double used = *m_gauge.used;
    const double asked = *m_gauge.asked;
    setAxis(xAxis, 0, std::max(used, asked) * 1.01, std::clamp(width() / theme::lines(3.5), 2, 8));
    setAxis(yAxis, 0, 1, 1);
    box({used, 0.1, std::max(asked - used, 0.0), 0.75},
        m_gauge.restIsWaste ? wasteBrush() : theme::tint(theme::used(), 0.2));
    box({0, 0.1, used, 0.75}, theme::used());
    line({{asked, 0}, {asked, 1}});
}

GaugeRow::GaugeRow()
    : m_title(new Label({}, Label::Role::Strong))
    , m_summary(new Label)
    , m_chart(new GaugeChart)
{
    m_title->setWordWrap(false);
    setLayout(column({row({m_title, {m_summary, 1}}), m_chart}));
    layout()->setSpacing(2);
}

void GaugeRow::present(const Gauge& gauge)
{
    m_title->say(gauge.title);
    m_summary->say(gauge.summary);
    m_chart->setVisible(GaugeChart::canShow(gauge));
    m_chart->present(gauge);
}

} // namespace bw::gui
