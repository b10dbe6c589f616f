// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "move/move.h"

namespace bw {

/// The script on one cluster, with one type of GPU.
struct Alternative {
    Destination destination;
    Quote quote;
    Text obstacle; ///< Empty where it fits.
    bool isCurrent = false;

    Text describeGpu() const;
    Text describeHeld() const;
    Text describeCharge() const;
    /// Why it does not fit, or what sets its charge.
    Text describeWhy() const;
};

/// Those that a batch job can ask for.
QList<const GpuType*> gpuTypesInService(const Profile& site);

/// Every type of GPU at the script's own site, then at the sites in service that charge in the same unit.
QList<Alternative> alternativesTo(const Analysis& script, const QList<ProfilePointer>& sites);

} // namespace bw
