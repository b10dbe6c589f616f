// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "script/script.h"

namespace bw {

/// The edits to the body that keep its own counts and limits in step with a new request.
QList<TextEdit> editsThatFollow(const Script& script, const Request& wanted);

} // namespace bw
