// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "slurm/options.h"

namespace bw {

/// The value that was evidently meant by one that sbatch refuses, such as 1536M for 1.5G; empty where that is unclear.
QString repairedValue(const OptionSpec& spec, const QString& value, Release release);

} // namespace bw
