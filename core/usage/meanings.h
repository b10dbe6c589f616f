// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/usage.h"

namespace bw {

/// What a column of figures measures, and how they become the metric's own unit.
struct Meaning {
    Metric metric = Metric::Cpu;
    double scale = 1;
    bool isCounter = false; ///< A running total, of which the rate is wanted.
};

/// Something that a column can measure. With a unit's key after it, its key names a column of our own CSV.
struct Measure {
    struct Unit {
        QString key;
        Text name;
        double scale = 1;
        bool isCounter = false;
    };

    QString key;
    Text name;
    Metric metric;
    QList<Unit> units;
};

const QList<Measure>& measures();
/// Such as "memory_mib".
std::optional<Meaning> meaningOfKey(QStringView key);
/// The answer for a column that is to be left out.
constexpr QStringView ignoredColumn = u"ignore";

/// What the user said of a column. Where they have not, it is added to the unclear ones.
/// Columns that differ only in their numbers are asked about once.
std::optional<Meaning> meaningFromUser(const QString& name, const Text& largestValue, const ColumnMapping& mapping,
                                       Usage& usage);

} // namespace bw
