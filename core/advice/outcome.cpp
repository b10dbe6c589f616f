// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/diagnoses.h"

namespace bw {

void diagnoseOutcome(const Evidence& evidence, QList<Finding>& findings)
{
    const Job& job = evidence.runs.first();
    const auto add = [&](const QString& id, Severity severity, const Text& title, const Text& message) {
        findings << evidence.finding(id, severity, title, message);
    };
    if (evidence.longest > evidence.thresholds.checkpointAfter && !evidence.sound.isEmpty()) {
        add("long-run", Severity::Advice, Text::tr("A long run: consider checkpoints"),
            Text::tr("The run took %1. If the program can save checkpoints, have it do so every 6 to 8 hours, so that "
                     "a failure costs little.")
                .arg(*evidence.longest));
    }
    if (!evidence.sound.isEmpty() || std::ranges::any_of(evidence.runs, [](const Job& run) {
        return run.ranOutOfMemory() || run.ranOutOfTime();
    })) {
        return;
    }
    if (!job.isFinished()) {
        add("not-finished", Severity::Advice, Text::tr("The job has not ended"),
            Text::tr("Slurm records usage when a job ends. Run seff again then."));
    } else if (job.state == u"NODE_FAIL" || job.state == u"BOOT_FAIL" || job.state == u"PREEMPTED") {
        add("not-your-fault", Severity::Advice, Text::tr("The cluster stopped the job"),
            Text::tr("It ended as %1, which is not the script's fault. Submit it again as it is.").arg(job.state));
    } else if (job.state.isEmpty() || (job.state == u"COMPLETED" && !job.elapsed)) {
        add("incomplete-report", Severity::Advice, Text::tr("The report is incomplete"),
            Text::tr("It lacks the job's state or how long it ran, so nothing can safely be cut. Use all that seff "
                     "prints."));
    } else if (job.state == u"COMPLETED") {
        add("too-short", Severity::Advice, Text::tr("The run was too short to measure"),
            Text::tr("It lasted %1. Slurm samples usage now and then, so these figures support no change. Measure a "
                     "run with real input.")
                .arg(*job.elapsed));
    } else {
        add("ended-early", Severity::Warning, Text::tr("The job did not finish its work"),
            Text::tr("It ended as %1, so it may never have reached its real needs, and nothing can safely be cut. Its "
                     "log should say why.")
                .arg(job.state));
    }
}

} // namespace bw
