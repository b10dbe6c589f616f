// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "slurm/request.h"

namespace bw {

/// The file that a pattern such as %x-%j.out gives for this job, and for an array's first task. An empty pattern is
/// Slurm's default.
QString logNameOf(QString pattern, const Request& request, const QString& jobId);

/// Whether each task of an array gets a file of its own.
bool differsByArrayTask(const QString& pattern);

} // namespace bw
