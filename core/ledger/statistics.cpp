// SPDX-License-Identifier: GPL-3.0-or-later
#include "ledger/statistics.h"

namespace bw {

QList<Offender> worstOffenders(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column column, const Unit* unit,
                               qsizetype most)
{
    QList<Offender> groups(column == Ledger::Id ? ledger.jobs().size() : ledger.textCount(column));
    for (const int row : rows) {
        const Assessment& line = ledger.assessment(row);
        const double place = column == Ledger::Id ? row : ledger.value(row, column);
        if (line.charged && line.unit == unit && !std::isnan(place)) {
            Offender& group = groups[static_cast<int>(place)];
            const bool isWorst = group.worstRow < 0 || line.unused > ledger.assessment(group.worstRow).unused;
            group = {static_cast<int>(place), group.jobs + 1, group.charged + *line.charged,
                     group.unused + line.unused.value_or(0), isWorst ? row : group.worstRow};
        }
    }
    groups.removeIf([](const Offender& group) { return group.unused <= 0; });
    most = std::min(most, groups.size());
    std::partial_sort(groups.begin(), groups.begin() + most, groups.end(), [](const Offender& a, const Offender& b) {
        return std::pair(-a.unused, a.place) < std::pair(-b.unused, b.place);
    });
    return groups.first(most);
}

double tidyStep(double range, int mostSteps)
{
    const double magnitude = std::pow(10.0, std::floor(std::log10(std::max(range, 1e-9) / mostSteps)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (range / (magnitude * factor) <= mostSteps) {
            return magnitude * factor;
        }
    }
    return magnitude * 10;
}

AxisUnit axisUnitFor(Ledger::Column column, double largestValue)
{
    switch (column) {
    case Ledger::HeldMemory:
    case Ledger::PeakMemory:
        return largestValue >= 2048 ? AxisUnit{1024, Text::tr("GB")} : AxisUnit{1, Text::tr("MB")};
    case Ledger::Limit:
    case Ledger::Elapsed:
        return largestValue >= 7200  ? AxisUnit{3600, Text::tr("hours")}
               : largestValue >= 120 ? AxisUnit{60, Text::tr("minutes")}
                                     : AxisUnit{1, Text::tr("seconds")};
    case Ledger::HeldCores:
    case Ledger::BusyCores:
        return {1, Text::tr("cores")};
    default:
        return {0.01, Text::tr("percent")};
    }
}

Histogram histogramOf(const Ledger& ledger, const Ledger::Rows& rows, Ledger::Column column)
{
    std::vector<double> values;
    values.reserve(rows.size());
    for (const int row : rows) {
        if (const double value = ledger.value(row, column); !std::isnan(value)) {
            values.push_back(value);
        }
    }
    if (values.empty()) {
        return {};
    }
    const bool isShare = column >= Ledger::CpuShare && column <= Ledger::GpuShare;
    const double largest = std::max(std::ranges::max(values), isShare ? 0.999 : 1e-3);
    const AxisUnit unit = axisUnitFor(column, largest);
    Histogram histogram{unit, tidyStep(largest / unit.size, 25) * unit.size};
    const auto binOf = [&](double value) { return static_cast<qsizetype>(value / histogram.width + 1e-9); };
    histogram.counts.resize(binOf(largest) + 1);
    for (const double value : values) {
        ++histogram.counts[binOf(value)];
    }
    return histogram;
}

} // namespace bw
