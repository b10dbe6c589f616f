// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/meanings.h"

// The names and cells of a table of samples: ours, nvidia-smi's or Grafana's.
namespace bw {

enum class ColumnRole { Figure, Time, Date, JobId, Node, Gpu, Core, SeriesName, Unused };

ColumnRole roleOfColumn(QStringView name);

/// The unit that a cell carries after its number, or a name in brackets.
enum class UnitKind : quint8 { None, Bytes, Percent, Watts };

struct CellFigure {
    enum class Comma : quint8 { Silent, IsDecimal, GroupsThousands, Doubtful };

    double value = 0; ///< In bytes, percent or watts, where it has a unit. A doubtful comma is read as decimal.
    UnitKind unit = UnitKind::None;
    Comma comma = Comma::Silent; ///< What the cell shows of the file's way with commas.
};

/// The value is NaN for an empty cell or "N/A"; nothing comes back for what is no figure at all.
std::optional<CellFigure> figureIn(QStringView cell);

/// Only where name and unit together leave no doubt.
std::optional<Meaning> evidentMeaning(const QString& name, UnitKind unitOfCells);

/// Cells that carry their unit overrule the one that was named or answered.
Meaning withUnitOfCells(Meaning meaning, UnitKind unit);

bool isNvidiaField(QStringView name);

} // namespace bw
