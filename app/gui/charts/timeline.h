// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/panel_chart.h"
#include "gui/common/panels.h"

class QScrollBar;

namespace bw::gui {

TimeRange wholeRangeOf(const QList<TimePanel>& panels);

/// A job's panels on one time axis, with zoom, pan and a cursor that crosses them all.
class Timeline : public QWidget
{
    Q_OBJECT
public:
    /// A short run in a narrow place has no use for the buttons that zoom.
    explicit Timeline(bool hasButtons = true);
    void present(const QList<TimePanel>& panels);
    void mark(const QList<Finding>& findings);
    /// Scrolls and zooms to it.
    void reveal(const Period& period);
    TimeRange range() const { return m_range; }

private:
    void showRange(TimeRange range);
    void zoom(double factor);
    void showCursor(std::optional<double> time);

    QBoxLayout* m_panels = column({}, 8);
    QScrollArea* m_scroller = nullptr;
    QScrollBar* m_pan;
    QPushButton* m_zoomOut;
    QPushButton* m_wholeRun;
    QList<std::pair<PanelChart*, Label*>> m_charts;
    bool m_canZoom = true;
    TimeRange m_whole;
    TimeRange m_range;
};

} // namespace bw::gui
