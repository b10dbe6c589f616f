// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::gpuTypeMissing()
{
    return {"gpu-type-missing", Severity::Error, Text::tr("Name a current type of GPU"), [](Inspection& job) {
        const QList<Option> options{Option::Gres, Option::GpusPerNode, Option::Gpus, Option::GpusPerTask};
        if (!job.request.wantsGpus() || job.held.gpuType == nullptr) {
            return;
        }
        if (job.held.gpuType->withdrawn) {
            job.report(options,
                       Text::tr("%1 no longer lists the GPU type %2.").arg(job.profile.name, job.held.gpuType->name));
        } else if (job.request.gpuType().isEmpty()) {
            job.report(options,
                       Text::tr("%1 requires the type of GPU with its count, or soon will.").arg(job.profile.name))
                .fix = job.grant({.gpuType = job.held.gpuType->name});
        }
    }, Check::OfEachComponent | Check::SiteMustEnable};
}

} // namespace bw
