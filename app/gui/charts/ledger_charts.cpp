// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/charts/ledger_charts.h"

#include "gui/common/theme.h"

#include <QValueAxis>

namespace bw::gui {
namespace {

constexpr qsizetype mostOffenders = 7;

Ledger::Column heldFor(Ledger::Column used)
{
    return used == Ledger::BusyCores    ? Ledger::HeldCores
           : used == Ledger::PeakMemory ? Ledger::HeldMemory
                                        : Ledger::Limit;
}

QMargins marginsForAxes(const QWidget& chart)
{
    const int text = chart.fontMetrics().height();
    return {text * 4, text / 2, text, text + 12};
}

} // namespace

void OffendersChart::present(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column grouping, const Unit* unit)
{
    m_grouping = grouping;
    m_offenders = worstOffenders(ledger, rows, grouping, unit, mostOffenders);
    m_names.clear();
    for (const Offender& offender : std::as_const(m_offenders)) {
        m_names << ledger.text(offender.worstRow, grouping).toString();
    }
    setCaption(Text::tr("Most unused, by: %1").arg(Ledger::heading(grouping)),
               m_offenders.isEmpty() ? Text() : Text::tr("in %1; the unused part is hatched").arg(unit->name));
    redraw();
}

void OffendersChart::draw()
{
    setPlaceholder(m_offenders.isEmpty() ? Text::tr("No unused charge was measured in these jobs.") : Text());
    yAxis->hide();
    int widest = 0;
    double largest = 0;
    for (qsizetype bar = 0; bar < m_offenders.size(); ++bar) {
        widest = std::max(widest, fontMetrics().horizontalAdvance(m_names[bar]));
        largest = std::max(largest, m_offenders[bar].charged);
    }
    QMargins margins = marginsForAxes(*this);
    margins.setLeft(std::min(widest, width() / 3) + theme::margin);
    setPlotMargins(margins + QMargins(0, 0, theme::gap, 0));
    setAxis(xAxis, 0, largest * 1.02, largest >= 1e5 ? 3 : 5);
    setAxis(yAxis, 0, mostOffenders, 1);
    for (qsizetype bar = 0; bar < m_offenders.size(); ++bar) {
        const Offender& offender = m_offenders[bar];
        const double bottom = static_cast<double>(mostOffenders - bar) - 0.88;
        box({0, bottom, offender.unused, 0.76}, wasteBrush());
        box({offender.unused, bottom, offender.charged - offender.unused, 0.76}, theme::used());
    }
}

void OffendersChart::drawForeground(QPainter* painter, const QRectF& exposed)
{
    ChartView::drawForeground(painter, exposed);
    painter->setPen(palette().color(QPalette::WindowText));
    const double height = plot().height() / mostOffenders;
    for (qsizetype bar = 0; bar < m_names.size(); ++bar) {
        const QRectF place(0, plot().top() + height * static_cast<double>(bar), plot().left() - theme::gap, height);
        painter->drawText(place, Qt::AlignRight | Qt::AlignVCenter,
                          fontMetrics().elidedText(m_names[bar], Qt::ElideMiddle, static_cast<int>(place.width())));
    }
}

qsizetype OffendersChart::barAt(QPointF pixel) const
{
    const auto bar = static_cast<qsizetype>(std::floor(mostOffenders - valueAt(pixel).y()));
    return bar >= 0 && bar < m_offenders.size() ? bar : -1;
}

Text OffendersChart::describeAt(QPointF pixel) const
{
    const qsizetype bar = barAt(pixel);
    return bar < 0 ? Text()
                   : Text::tr("%1, %Ln job(s): %2 unused out of %3", nullptr, m_offenders[bar].jobs)
                         .arg(m_names[bar].left(80), amountText(m_offenders[bar].unused),
                              amountText(m_offenders[bar].charged));
}

void OffendersChart::activateAt(QPointF pixel)
{
    if (const qsizetype bar = barAt(pixel); bar >= 0) {
        const Offender offender = m_offenders[bar];
        offender.jobs == 1 ? emit jobChosen(offender.worstRow)
                           : emit rangeChosen({m_grouping, offender.place + 0.0, offender.place + 1.0});
    }
}

void HistogramChart::present(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column column)
{
    m_column = column;
    m_histogram = histogramOf(ledger, rows, column);
    setCaption(Text::tr("Number of jobs, by: %1").arg(Ledger::heading(column)),
               Text::tr("horizontal: %1; vertical: jobs").arg(m_histogram.unit.name));
    redraw();
}

void HistogramChart::draw()
{
    const QList<qint64>& counts = m_histogram.counts;
    setPlaceholder(counts.isEmpty() ? Text::tr("The data of these jobs does not give this.") : Text());
    if (counts.isEmpty()) {
        return;
    }
    const double width = m_histogram.width / m_histogram.unit.size;
    const auto tallest = static_cast<double>(*std::ranges::max_element(counts));
    setPlotMargins(marginsForAxes(*this));
    setAxis(xAxis, 0, width * static_cast<double>(counts.size()), 6);
    setAxis(yAxis, 0, tallest * 1.04, static_cast<int>(std::min(tallest + 1, 5.0)));
    QList<QPointF> outline;
    for (qsizetype bin = 0; bin < counts.size(); ++bin) {
        const double left = width * (static_cast<double>(bin) + 0.06);
        const double right = left + width * 0.88;
        const auto height = static_cast<double>(counts[bin]);
        outline << QPointF(left, 0) << QPointF(left, height) << QPointF(right, height) << QPointF(right, 0);
    }
    area(outline, {outline.first(), outline.last()}, theme::used());
}

qsizetype HistogramChart::binAt(QPointF pixel) const
{
    const auto bin = static_cast<qsizetype>(std::floor(valueAt(pixel).x() * m_histogram.unit.size / m_histogram.width));
    return m_histogram.counts.value(bin) > 0 ? bin : -1;
}

Text HistogramChart::describeAt(QPointF pixel) const
{
    const qsizetype bin = binAt(pixel);
    const auto edge = [&](qsizetype index) { return Ledger::describe(m_column, m_histogram.edge(index)); };
    return bin < 0
               ? Text()
               : Text::tr("%Ln job(s) from %1 to %2", nullptr, m_histogram.counts[bin]).arg(edge(bin), edge(bin + 1));
}

void HistogramChart::activateAt(QPointF pixel)
{
    if (const qsizetype bin = binAt(pixel); bin >= 0) {
        emit rangeChosen({m_column, m_histogram.edge(bin), m_histogram.edge(bin + 1)});
    }
}

void ScatterChart::present(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column used)
{
    m_ledger = &ledger;
    m_used = used;
    m_dots.clear();
    double largest = 0;
    for (const int row : rows) {
        if (const QPointF value(ledger.value(row, heldFor(used)), ledger.value(row, used));
            !std::isnan(value.x() + value.y())) {
            m_dots.push_back({value, row});
            largest = std::max({largest, value.x(), value.y()});
        }
    }
    m_unit = axisUnitFor(used, largest);
    m_largest = std::max(largest / m_unit.size * 1.04, 1e-3);
    setCaption(Text::tr("Used against asked: %1").arg(Ledger::heading(used)),
               Text::tr("in %1; horizontal: asked, vertical: used").arg(m_unit.name));
    redraw();
}

void ScatterChart::draw()
{
    setPlaceholder(m_dots.empty() ? Text::tr("The data of these jobs does not give this.") : Text());
    m_visibleDots.clear();
    setPlotMargins(marginsForAxes(*this));
    if (m_dots.empty() || plot().isEmpty()) {
        return;
    }
    setAxis(xAxis, 0, m_largest, 6);
    setAxis(yAxis, 0, m_largest, 5);
    line({{0, 0}, {m_largest, m_largest}}, Qt::DashLine);
    constexpr double spot = 4;
    const QSizeF spots = plot().size() / spot;
    const auto columns = static_cast<size_t>(spots.width()) + 1;
    std::vector<bool> isTaken(columns * (static_cast<size_t>(spots.height()) + 1));
    for (const Dot& dot : m_dots) {
        const QPointF share = dot.value / m_unit.size / m_largest;
        if (auto taken = isTaken[static_cast<size_t>(share.y() * spots.height()) * columns
                                 + static_cast<size_t>(share.x() * spots.width())];
            !taken) {
            taken = true;
            m_visibleDots.push_back({pixelOf(dot.value / m_unit.size), dot.row});
        }
    }
}

void ScatterChart::drawForeground(QPainter* painter, const QRectF& exposed)
{
    ChartView::drawForeground(painter, exposed);
    QColor colour = theme::used();
    colour.setAlpha(170);
    const double radius = m_visibleDots.size() < 200 ? 3.5 : 2.2;
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    for (const Dot& dot : m_visibleDots) {
        painter->drawEllipse(dot.value, radius, radius);
    }
}

const ScatterChart::Dot* ScatterChart::dotAt(QPointF pixel) const
{
    const auto distance = [&](const Dot& dot) { return (dot.value - pixel).manhattanLength(); };
    const auto nearest = std::ranges::min_element(m_visibleDots, {}, distance);
    return nearest != m_visibleDots.end() && distance(*nearest) <= 10 ? &*nearest : nullptr;
}

Text ScatterChart::describeAt(QPointF pixel) const
{
    const Dot* dot = dotAt(pixel);
    const auto text = [&](Ledger::Column column) { return m_ledger->text(dot->row, column); };
    return dot == nullptr ? Text()
                          : Text::tr("%1: %2").arg(text(Ledger::Id),
                                                   Text::tr("%1 used of %2").arg(text(m_used), text(heldFor(m_used))));
}

void ScatterChart::activateAt(QPointF pixel)
{
    if (const Dot* dot = dotAt(pixel)) {
        emit jobChosen(dot->row);
    }
}

} // namespace bw::gui
