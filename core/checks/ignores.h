// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/finding.h"
#include "script/script.h"

namespace bw {

/// Drops the findings that a comment silences, and adds one for each id in such a comment that silences nothing.
///
///     # batchwright: ignore=ID,ID         its own line, or the next if the comment stands alone
///     # batchwright: ignore-file=ID,ID    the whole script
void applyIgnores(const Script& script, QList<Finding>& findings);

} // namespace bw
