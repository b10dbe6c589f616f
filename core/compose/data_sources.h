// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compose/next_steps.h"

namespace bw {

/// Each way to get a job's data at this site, with what to type or open. Capitals mark what to fill in.
QList<Step> waysToGetJobData(const Profile& profile);

/// The option that makes sacct print all that we read, with a space before it.
QString sacctFormat();

} // namespace bw
