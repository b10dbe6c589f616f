// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "usage/job.h"

namespace bw {

/// Finds the format by content. The name is only for messages.
Result<Usage> readUsage(const QByteArray& bytes, const QString& name);

/// Adds jobs to those already read. A job that is read again replaces its earlier record.
void mergeJobs(QList<Job>& jobs, const QList<Job>& more);

/// Whether a file that the user opens is job data rather than a script, which may quote a report in its comments.
bool isJobData(const QByteArray& bytes);

} // namespace bw
