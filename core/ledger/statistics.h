// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ledger/ledger.h"

// What the charts of many jobs show.
namespace bw {

/// The jobs that share a name, an array, a user or an account.
struct Offender {
    int place = 0; ///< Of its text in the column's order.
    qint64 jobs = 0;
    double charged = 0;
    double unused = 0;
    int worstRow = -1;
};

/// By unused charge in that unit, the worst first. With the column Id, each job stands alone.
QList<Offender> worstOffenders(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column column, const Unit* unit,
                               qsizetype most);

/// What a chart's axis counts for a column: hours or minutes, GB or MB, percent.
struct AxisUnit {
    double size = 1; ///< In the column's own unit.
    Text name;
};
AxisUnit axisUnitFor(Ledger::Column column, double largestValue);

/// Bins of one tidy width from zero.
struct Histogram {
    AxisUnit unit;
    double width = 1;
    QList<qint64> counts;

    /// A hair low, so that a value right on an edge falls in the same bin however it is rounded.
    double edge(qsizetype bin) const { return width * std::max(static_cast<double>(bin) - 1e-9, 0.0); }
};
Histogram histogramOf(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column column);

/// 1, 2 or 5 times a power of ten, giving at most so many steps.
double tidyStep(double range, int mostSteps);

} // namespace bw
