// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <QChartView>

class QAreaSeries;
class QLineSeries;
class QValueAxis;

namespace bw::gui {

/// A chart on two value axes, in the app's colours, which follows the language and can be saved as a picture.
class ChartView : public QChartView
{
    Q_OBJECT
public:
    ChartView();

    /// Shown above the chart in a picture or a report, and told to a screen reader.
    void setCaption(const Text& title, const Text& summary);
    QString caption() const;
    const Text& summary() const { return m_summary; }
    /// The chart as it is, with the painter's origin at its corner. SVG has no hatching, so waste is then a plain tint.
    void paintInto(QPainter& painter, bool isVector);

    /// In the viewport.
    QPointF pixelOf(QPointF value) const;
    QPointF valueAt(QPointF pixel) const;

protected:
    /// Sets the axes, and calls area() and line() for what is to be seen.
    virtual void draw() = 0;
    /// What a click or a rest of the pointer here would be about; empty for nothing.
    virtual Text describeAt(QPointF pixel) const;
    virtual void activateAt(QPointF pixel);

    void redraw();
    /// The room around the plot, for the axes' labels.
    void setPlotMargins(QMargins margins);
    QRectF plot() const { return chart()->plotArea(); }
    static void setAxis(QValueAxis* axis, double from, double to, int mostTicks, const Text& unit = {});
    void area(const QList<QPointF>& upper, const QList<QPointF>& lower, const QBrush& brush);
    void box(QRectF values, const QBrush& brush);
    void line(const QList<QPointF>& points, Qt::PenStyle style = Qt::SolidLine);
    QBrush wasteBrush() const;
    /// In place of a chart that has nothing to show.
    void setPlaceholder(const Text& text);

    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    QValueAxis* const xAxis;
    QValueAxis* const yAxis;

private:
    template <typename Series>
    Series* next(QList<Series*>& pool, qsizetype& taken);

    Text m_title;
    Text m_summary;
    Text m_placeholder;
    QMargins m_margins;
    bool m_isVector = false;
    bool m_isReady = false;
    QList<QAreaSeries*> m_areas;
    QList<QLineSeries*> m_lines;
    qsizetype m_areasTaken = 0;
    qsizetype m_linesTaken = 0;
};

} // namespace bw::gui
