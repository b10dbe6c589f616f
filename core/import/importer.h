// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"

namespace bw {

/// A profile, as YAML, from what scontrol or sinfo printed or from a slurm.conf. It always loads.
/// With no name, it takes the cluster's own.
Result<QByteArray> importProfile(const QString& text, const QString& name = {});

/// Whether this is such output, and not a script or job data.
bool describesACluster(const QByteArray& bytes);

/// What to type to get it.
QString commandToDescribeACluster();

} // namespace bw
