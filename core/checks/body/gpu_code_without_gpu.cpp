// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::gpuCodeWithoutGpu()
{
    return {"gpu-code-without-gpu", Severity::Warning, Text::tr("GPU code, but no GPU asked for"), [](Inspection& job) {
        if (job.request.wantsGpus() || job.request.isExclusive() || !job.hasBody() || !job.isFullyRead()
            || job.script.options.isEmpty()) {
            return;
        }
        static const QByteArrayList signs{" --nv ",    " --device cuda", " --device=cuda",
                                          " -nb gpu ", " -sf gpu ",      " -k on g "};
        for (const Command& whole : job.script.body.commands) {
            const Command command{.words = programWords(job.script, whole)};
            QByteArray line = " ";
            for (const Word& word : isHousekeeping(command) ? QList<Word>() : command.words) {
                line += word.text.contains(' ') ? QByteArray() : word.text + ' ';
            }
            const bool needsGpu =
                command.runs({"nvidia-smi", "nvidia-cuda-mps-control"}) || command.program().startsWith("pmemd.cuda")
                || std::ranges::any_of(signs, [&](const QByteArray& sign) { return line.contains(sign); });
            // Inside a condition, the script may be finding out whether it has one.
            if (needsGpu && (!whole.inBlock || whole.inLoop)) {
                job.report(whole.span,
                           Text::tr("This command needs a GPU, and the job will see none. Ask for one with %1.")
                               .arg(specOf(job.profile.conventions.gpuOption).flag()))
                    .fix = job.grant({.gpusPerNode = Gpus(1)}, Grade::Question);
                return;
            }
        }
    }};
}

} // namespace bw
