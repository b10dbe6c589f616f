// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "import/site_dump.h"
#include "profile/profile.h"

namespace bw {

/// Nodes of one partition that one rule can charge: the same type of GPU, and as many threads to a core.
struct NodeGroup {
    QList<NodeClass> classes; ///< Commonest first.
    const NodeClass& first() const { return classes.first(); }
};

/// Those without GPUs come first. A partition whose nodes are not described gets one class of unknown size.
QList<NodeGroup> nodeGroupsOf(const Record& partition, const SiteDump& dump);

} // namespace bw
