// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/charge.h"

namespace bw {

/// One of the counts that Slurm hands to a script.
struct CountVariable {
    std::optional<qint64> value; ///< Absent where Slurm leaves it empty, for want of this option.
    Option option = Option::Other;
};

/// Absent for any other name, and where it depends on the release whether Slurm sets it.
std::optional<CountVariable> countVariable(QByteArrayView name, const Quote& quote);

} // namespace bw
