// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/readers/series_book.h"
#include "usage/readers/series_columns.h"

#include <QMap>

// The metrics of slurm-job-exporter, Jobstats and dcgm-exporter, however they were exported.
namespace bw {

/// A Prometheus label set; the metric's name is under "__name__".
using Labels = QMap<QString, QString>;

/// From name{a="b",c="d"}, of which either part may be missing. Empty for anything else.
Labels labelsIn(QStringView text);

bool isFromKnownExporter(QStringView metricName);

/// A series that has lost its name, as to rate(), is one to ask the user about.
void addLabelledSeries(const Labels& labels, const Samples& samples, Clock clock, SeriesBook& book, Reading& reading,
                       UnitKind unitOfCells = UnitKind::None);

} // namespace bw
