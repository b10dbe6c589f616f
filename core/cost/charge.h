// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/allocation.h"

namespace bw {

enum class Resource { Cores, Memory, Gpus };

/// What an allocation costs. An absent figure is unknown. It points into the profile.
struct Charge {
    /// One resource's claim on the charge, in bundles of the site's rule.
    struct Term {
        Resource resource;
        double bundles;
    };

    const Unit* unit = nullptr;
    double rate = 1;
    QList<Term> terms;
    std::optional<double> bundles;
    std::optional<Resource> setBy; ///< Absent where the terms add up, or nothing is charged.

    std::optional<double> coreEquivalents; ///< For one array task.
    bool coreEquivalentsAreCharged = false;
    std::optional<double> mebibytesPerCore;
    std::optional<double> includedMebibytesPerCore;
    std::optional<double> gpusCharged;
    std::optional<double> perHour; ///< For one array task.

    /// At the time limit, and for the whole array.
    std::optional<double> gpuHours;
    std::optional<double> amount;
    QList<Text> assumptions;

    bool isEstimate() const { return !assumptions.isEmpty(); }
};

/// A request with what follows from it at one site.
struct Quote {
    Request request;
    Allocation allocation;
    Charge charge;

    /// As the request counts them.
    Cpus cpusHeld() const { return Cpus(cpusPerCore(request, *allocation.node)).times(allocation.leastCores()); }
};

Quote quote(const Request& request, const Profile& profile);

/// The components of a heterogeneous job as one: the first, with the totals of all.
Quote combined(const QList<Quote>& parts);

/// How much more the job could hold on the same nodes for the same charge.
struct Headroom {
    Cores cores;
    Memory memory;
};
Headroom freeHeadroom(const Quote& quote, const Profile& profile);

} // namespace bw
