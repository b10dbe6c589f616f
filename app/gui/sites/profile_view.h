// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/rich_view.h"
#include "profile/profile.h"

namespace bw::gui {

/// A profile in words, as markup.
QString profileMarkup(const Profile& profile);

/// Its rules, its sources and what is unverified, in a window of its own.
void showProfileDialog(const ProfilePointer& profile, QWidget* parent);

} // namespace bw::gui
