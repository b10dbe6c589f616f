// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "profile/profile.h"

namespace bw {

struct Passage {
    Text heading;
    std::vector<Text> lines;
    bool isCode = false;
};

/// All that someone should know before trusting a profile: its hardware and prices, every word that it puts into a
/// script or a command, and where its figures come from.
QList<Passage> describeProfile(const Profile& profile);

} // namespace bw
