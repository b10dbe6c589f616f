// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace bw {

/// What Slurm sets in a job or a step, and SLURM_TMPDIR, which many sites add.
const QStringList& slurmVariables();

} // namespace bw
