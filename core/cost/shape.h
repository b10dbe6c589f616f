// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "profile/profile.h"

namespace bw {

/// A request laid out on one class of node, as Slurm would do it on an empty cluster. The figures are totals.
struct Shape {
    enum class Misfit { None, NoGpus, GpuType, Feature, Gpus, Cpus, Memory, Layout, NodeCount };

    Nodes nodes{1};
    Tasks tasks{1};
    Cpus cpusPerTask{1};
    Cpus cpus{1};
    Gpus gpus;
    std::optional<Memory> memory; ///< Absent where none is asked, or all of a node of unknown size.
    Misfit misfit = Misfit::None;
    /// The node count is a guess, since the node's size is unknown.
    bool nodesGuessed = false;
};

/// How many of the request's CPUs make one core of this node.
int cpusPerCore(const Request& request, const NodeClass& node);

Shape shapeOn(const Request& request, const NodeClass& node, const Profile& profile);

/// The words of a --constraint, without its operators.
QStringList constraintWords(const Request& request);

} // namespace bw
