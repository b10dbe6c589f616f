// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::noPartition()
{
    return {"no-partition", Severity::Warning, Text::tr("No partition is named"), [](Inspection& job) {
        if (job.find(Option::Partition) == nullptr && !job.held.partition->routed) {
            job.report({Option::Partition},
                       Text::tr("On %1 the partition decides the hardware and the price. The figures here are for %2.")
                           .arg(job.profile.name, job.held.partition->name))
                .fix = job.grant({.words = {{Option::Partition, job.held.partition->name}}});
        }
    }, Check::OfEachComponent};
}

} // namespace bw
