// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::memorySetsCharge()
{
    return {"memory-sets-charge", Severity::Advice, Text::tr("Memory sets the charge"), [](Inspection& job) {
        if (job.charge.setBy != Resource::Memory || !job.request.memory || job.request.memory->amount.isZero()
            || !(job.held.gpus > Gpus(0) ? job.charge.gpusCharged : job.charge.coreEquivalents)) {
            return;
        }
        const Text cost = job.held.gpus > Gpus(0)
                              ? Text::tr("With %1 of memory, the GPUs charged rise to %2.")
                                    .arg(*job.held.memory, Text::number(*job.charge.gpusCharged))
                              : Text::tr("The job has %1, but with %2 of memory its core-equivalents rise to %3.")
                                    .arg(*job.held.cores, *job.held.memory, Text::number(*job.charge.coreEquivalents));
        job.report({job.request.memory->scope},
                   Text::joined({cost, Text::tr("That is fine if the program needs it; after a run, seff tells.")}));
    }, Check::OfEachComponent};
}

} // namespace bw
