// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "advice/review.h"

#include <QWidget>

class QAreaSeries;
class QChartView;
class QLineSeries;
class QValueAxis;

namespace bw::gui {

class Label;

/// Used against asked: the use as a solid area, the waste hatched, the request as a line.
class GaugeChart : public QWidget
{
    Q_OBJECT
public:
    GaugeChart();
    void present(const Gauge& gauge);

private:
    void draw();

    Gauge m_gauge;
    Label* m_title;
    Label* m_summary;
    QChartView* m_view;
    QValueAxis* m_axis;
    QAreaSeries* m_waste;
    QAreaSeries* m_used;
    QLineSeries* m_request;
};

} // namespace bw::gui
