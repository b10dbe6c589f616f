// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "profile/profile.h"

namespace bw {

struct Completions {
    QString typed; ///< The end of the line, which a candidate replaces.
    QStringList candidates;
};

/// What could follow the start of a line: an option or one of the site's values in a directive, or a Slurm variable.
Completions completionsFor(const QString& lineSoFar, const Profile& profile);

} // namespace bw
