// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::retiredCluster()
{
    return {"retired-cluster", Severity::Advice, Text::tr("This cluster is retired"), [](Inspection& job) {
        if (!job.profile.retired.isEmpty()) {
            job.report(Span(), job.profile.retired);
        }
    }};
}

} // namespace bw
