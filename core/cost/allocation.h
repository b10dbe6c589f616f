// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/shape.h"

namespace bw {

/// What the site will really hold for a request, after its defaults, overrides and whole-node rules.
/// The figures are totals over all nodes, for one array task; an absent one is unknown. It points into the profile.
struct Allocation {
    /// Why more cores are held than were asked for.
    enum class Padding { None, Exclusive, WholeNodes, GpuShare, SiteRule };

    const Partition* partition = nullptr;
    const NodeClass* node = nullptr;
    const GpuType* gpuType = nullptr; ///< Null where the profile does not know it.
    const Qos* qos = nullptr;

    Shape asked;
    Cores askedCores;
    Nodes nodes;
    std::optional<Cores> cores;
    std::optional<Memory> memory;
    std::optional<Gpus> gpus;
    std::optional<Duration> time;
    Padding padding = Padding::None;
    /// What had to be supposed; any of these makes the charge an estimate.
    QList<Text> assumptions;

    bool fits() const { return asked.misfit == Shape::Misfit::None; }
    bool holdsWholeNodes() const { return node->cores && cores == node->cores->times(nodes); }
    /// Where the size of a whole node is unknown, those asked for.
    Cores leastCores() const { return cores.value_or(askedCores); }
    double gpuShare() const { return gpuType != nullptr ? gpuType->share : 1; }
    /// Of the partition and the QoS together.
    Limits limits() const { return qos != nullptr ? partition->limits.tightenedBy(qos->limits) : partition->limits; }
};

/// On the commonest class of node that the request fits; where none does, on the one that comes closest.
Allocation allocate(const Request& request, const Profile& profile);

/// The memory that comes with each core, where the site deals it out that way and the node's size is known.
std::optional<double> mebibytesWithEachCore(const NodeClass& node, const Profile& profile);

/// The cores that go with one GPU at no extra charge.
std::optional<Cores> coresWithOneGpu(const Allocation& allocation);

} // namespace bw
