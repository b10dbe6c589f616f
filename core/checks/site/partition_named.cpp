// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::partitionNamed()
{
    return {"partition-named", Severity::Advice, Text::tr("The site chooses the partition"), [](Inspection& job) {
        if (job.request.words.contains(Option::Partition) && job.held.partition->name.isEmpty()) {
            job.report({Option::Partition}, Text::tr("%1 picks the partition from the job's resources and time. Name "
                                                     "one only if its support team told you to.")
                                                .arg(job.profile.name))
                .fix = job.grant({.words = {{Option::Partition, QString()}}}, Grade::Question);
        }
    }, Check::SiteMustEnable};
}

} // namespace bw
