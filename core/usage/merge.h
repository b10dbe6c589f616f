// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/job.h"

namespace bw {

struct FileOfJobs {
    QString path; ///< Empty for pasted text.
    QList<Job> jobs;
};

/// One record for each run. Data with no job id joins the job that its path names, else the only job there is.
/// Records that disagree stay apart: they may be different runs, and dropping one could hide a peak.
QList<Job> mergedJobs(QList<FileOfJobs> files);

/// Adds what another source knows of the same run.
void absorb(Job& job, Job other);

/// Fills the totals that a job lacks from its series and its GPUs.
void deriveTotals(Job& job);

} // namespace bw
