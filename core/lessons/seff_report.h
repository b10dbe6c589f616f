// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/job.h"

namespace bw {

/// A modelled run, laid out as seff prints it.
QString seffReportOf(const Job& job);

} // namespace bw
