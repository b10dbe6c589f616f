// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "lessons/course.h"
#include "usage/job.h"

namespace bw {

/// What Slurm and a portal would have measured of such a run. It is synthetic.
Job recordOf(const Course& course, const Program& program, const Quote& quote);

} // namespace bw
