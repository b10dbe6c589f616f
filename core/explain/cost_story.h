// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/charge.h"

namespace bw {

struct Figure {
    Text value;
    Text label;
    Text note;
};

/// A charge in words, for the cost panel and the command line.
struct CostStory {
    Figure coreEquivalents;
    Figure memoryPerCore;
    Figure gpuHours;
    Figure amount;
    Text reason;
    std::vector<Text> arithmetic;
    Text headroom;
    std::vector<Text> assumptions;
    bool isEstimate = false;
};

CostStory tellCost(const Quote& quote, const Profile& profile);

/// Which resource sets the charge.
Text reasonForCharge(const Quote& quote);
Text chargeSentence(const Quote& quote);

/// "64 cores, 250 GB, 4 × A100": as much as is known.
Text describeNode(const NodeClass& node, const GpuType* gpuType);

/// One resource of one node, for the picture: cores and GPUs in units, memory in MiB.
struct NodeShare {
    Resource resource;
    Text label;
    Text caption;
    double capacity;
    double asked;
    double charged;
};
/// Of the job's average node. A resource whose size is unknown has no row.
QList<NodeShare> nodeShares(const Quote& quote);

/// A row for each figure that applies: before and after a change.
struct Comparison {
    Text label;
    Text before;
    Text after;
    bool isEstimate = false;
};
QList<Comparison> compareCosts(const Quote& before, const Quote& after, const Profile& profile);
Text describeMending(const Comparison& charge);

} // namespace bw
