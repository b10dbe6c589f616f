// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/charge.h"

namespace bw {

/// A way in which a request goes against the site.
struct Breach {
    QString id;
    Text message;
    QList<Option> options; ///< Those to blame, likeliest first.
};

/// One of the site's limits. The checks report them, and the solver and the wizard keep within them.
struct Limit {
    QString id;
    Text title;
    bool siteMustEnable = false;
    std::optional<Breach> (*test)(const Quote&, const Profile&) = nullptr;
    /// What to wish for, where moving the job to another QoS or partition is not the answer.
    Wish (*remedy)(const Allocation&) = nullptr;
};

const QList<Limit>& limitTable();
QList<Breach> breaches(const Quote& quote, const Profile& profile);

/// Whether a check or a limit applies at this site.
bool isEnabled(const Profile& profile, const QString& id, bool siteMustEnable);

} // namespace bw
