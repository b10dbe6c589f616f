// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/job.h"

namespace bw {

/// Every seff report in the text, whatever surrounds it: prompts, quoting, comments or other output.
Usage readSeff(const QString& text);

} // namespace bw
