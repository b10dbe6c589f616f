// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/charts/chart_view.h"
#include "ledger/statistics.h"

// The charts of many jobs. Each keeps what it needs of the ledger, which must outlive it or be presented anew.
namespace bw::gui {

class LedgerChart : public ChartView
{
    Q_OBJECT
signals:
    void jobChosen(int row);
    void rangeChosen(bw::Ledger::Filter::Range range);
};

class OffendersChart : public LedgerChart
{
public:
    void present(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column grouping, const Unit* unit);

protected:
    void draw() override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    Text describeAt(QPointF pixel) const override;
    void activateAt(QPointF pixel) override;

private:
    qsizetype barAt(QPointF pixel) const;

    Ledger::Column m_grouping = Ledger::Id;
    QList<Offender> m_offenders;
    QStringList m_names;
};

class HistogramChart : public LedgerChart
{
public:
    void present(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column column);

protected:
    void draw() override;
    Text describeAt(QPointF pixel) const override;
    void activateAt(QPointF pixel) override;

private:
    qsizetype binAt(QPointF pixel) const;

    Ledger::Column m_column = Ledger::CpuShare;
    Histogram m_histogram;
};

/// A dot for each job: what it held across, what it used upwards.
class ScatterChart : public LedgerChart
{
public:
    void present(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column used);

protected:
    void draw() override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    Text describeAt(QPointF pixel) const override;
    void activateAt(QPointF pixel) override;

private:
    struct Dot {
        QPointF value;
        int row;
    };
    const Dot* dotAt(QPointF pixel) const;

    const Ledger* m_ledger = nullptr;
    Ledger::Column m_used = Ledger::PeakMemory;
    AxisUnit m_unit;
    double m_largest = 1;
    std::vector<Dot> m_dots;
    /// In pixels, and one for each spot of the plot, since thousands may fall on it.
    std::vector<Dot> m_visibleDots;
};

} // namespace bw::gui
