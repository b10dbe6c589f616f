// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace bw {

/// Lines for a script's body that sample the job's use of its first node into files that Review reads.
QString usageLogger(bool withGpu);

} // namespace bw
