// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/quantity.h"

// Figures that a person would have typed. They only ever round up.
namespace bw {

/// The coarsest step, from 1G down, that adds at most a tenth.
Memory tidyMemory(Memory memory);

/// In steps of 5 minutes under an hour, 15 under six hours, 30 under a day, and whole hours beyond.
Duration tidyTime(double seconds);

} // namespace bw
