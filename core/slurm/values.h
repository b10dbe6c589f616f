// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/quantity.h"

#include <QList>
#include <QString>

#include <optional>

// The values of sbatch options, read as sbatch reads them. Nothing comes back for what it would refuse.
namespace bw {

/// A Slurm release as a number that sorts: 23.02 is 2302.
enum class Release : int { Any = 0, Current = 2511, Future = 9999 };

std::optional<qint64> parseInteger(QStringView text);

/// Zero means all of a node's memory.
std::optional<Memory> parseMemory(QStringView text);
QString formatMemory(Memory memory);

/// Rounded up to whole minutes. Zero means no limit.
std::optional<Duration> parseTimeLimit(QStringView text);
QString formatTimeLimit(Duration limit);

struct NodeRange {
    Nodes least;
    Nodes most;
    bool operator==(const NodeRange&) const = default;
};
std::optional<NodeRange> parseNodeRange(QStringView text, Release release);
QString formatNodeRange(NodeRange range);

struct GpuRequest {
    Gpus count;
    QString type;
    bool operator==(const GpuRequest&) const = default;
};
/// "[type:]count", as in --gpus. The counts of a list add up.
std::optional<GpuRequest> parseGpus(QStringView text);
QString formatGpus(const GpuRequest& gpus);

struct GresRequest {
    GpuRequest gpus;
    QString others; ///< Resources of the site's own, kept as written.
    bool operator==(const GresRequest&) const = default;
};
std::optional<GresRequest> parseGres(QStringView text);
QString formatGres(const GresRequest& gres);

struct ArrayRequest {
    QString text;
    qint64 tasks = 0;
    qint64 firstIndex = 0;
    qint64 lastIndex = 0;
    std::optional<qint64> atOnce;
    bool operator==(const ArrayRequest&) const = default;
};
std::optional<ArrayRequest> parseArray(QStringView text);
/// For a small array: each index takes time and memory.
QList<qint64> indicesOf(const ArrayRequest& array);

} // namespace bw
