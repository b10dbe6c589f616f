// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/limits.h"
#include "slurm/wish.h"

namespace bw {

/// The request that grants a wish with the least change, using the site's own levers: cores for memory, another QoS
/// or partition for time or size. Where nothing is accepted, the closest one; breaches() then says what is wrong.
Request solve(const Request& current, const Wish& wish, const Profile& profile);

/// What the second request goes against that the first did not.
QList<Breach> newBreaches(const Quote& before, const Quote& after, const Profile& profile);

/// That the solver had to move the job to another partition or QoS, if it had to.
Text describeMove(const Allocation& before, const Allocation& after);

/// Makes the request land on this partition, in the site's way: by name, by constraint, or by saying nothing.
void sendTo(Request& request, const Partition& partition);

/// Nothing where the wish changes nothing, or goes against the site in a new way.
std::optional<Quote> grantedQuote(const Wish& wish, const Quote& current, const Profile& profile);

} // namespace bw
