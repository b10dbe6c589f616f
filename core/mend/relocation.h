// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/charge.h"

namespace bw {

/// The request on another partition of a site, without the former one's name, constraint and QoS.
Request relocated(Request request, const Partition& partition);

/// For a request that has none yet.
void askForGpusInTheSitesWay(Request& request, Gpus gpus, Nodes nodes, const QString& type, const Profile& profile);

/// The same cores on the site's CPU nodes, with this much memory. Nothing where the site would refuse that.
std::optional<Quote> withoutGpus(const Quote& now, std::optional<Memory> memory, const Profile& profile);

} // namespace bw
