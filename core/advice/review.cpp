// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/review.h"

#include "advice/diagnoses.h"

namespace bw {
namespace {

bool hasFinding(const Review& review, const QString& id)
{
    return std::ranges::find(review.findings, id, &Finding::id) != review.findings.end();
}

void giveVerdict(Review& review, const Evidence& evidence)
{
    using Mood = Review::Mood;
    const Job& job = evidence.runs.first();
    std::optional<double> efficiency;
    std::optional<double> memoryShare;
    for (const Job* run : evidence.sound) {
        efficiency = std::max(efficiency, coreUseOf(*run, evidence.profile).efficiency());
        if (run->memoryUsed && run->memoryAllocated) {
            memoryShare =
                std::max(memoryShare.value_or(0), inMebibytes(*run->memoryUsed) / run->memoryAllocated->real());
        }
    }
    const bool wastesCores = hasFinding(review, "idle-cores") || hasFinding(review, "serial-on-many-cores");
    const bool wastesMemory = hasFinding(review, "spare-memory") && memoryShare;
    const bool wasWasteful = (efficiency && efficiency < 0.5 && evidence.now.allocation.asked.gpus.isZero())
                             || (memoryShare && memoryShare < 0.5);
    const bool isAlreadyMended =
        wasWasteful
        && (coreUseOf(job, evidence.profile).cores > evidence.now.allocation.cores
            || (evidence.now.allocation.memory && job.memoryAllocated > *evidence.now.allocation.memory * 2));
    const auto conclude = [&](Mood mood, const Text& verdict) {
        review.mood = mood;
        review.verdict = verdict;
    };
    if (hasFinding(review, "out-of-memory")) {
        conclude(Mood::Failed, Text::tr("This job ran out of memory."));
    } else if (hasFinding(review, "timeout")) {
        conclude(Mood::Failed, Text::tr("This job was stopped at its time limit."));
    } else if (hasFinding(review, "ended-early") || hasFinding(review, "not-your-fault")) {
        conclude(Mood::Failed, Text::tr("This job ended early, as %1.").arg(job.state));
    } else if (evidence.sound.isEmpty() || hasFinding(review, "no-cpu-time") || (!efficiency && !memoryShare)) {
        conclude(Mood::Unknown, Text::tr("This report does not show what the job needs."));
    } else if (hasFinding(review, "memory-below-peak") || hasFinding(review, "time-below-run")) {
        conclude(Mood::Failed, Text::tr("The script asks for less than this job needed."));
    } else if (wastesCores && wastesMemory) {
        conclude(Mood::Wasteful, Text::tr("This job used %1 of its cores and %2 of its memory.")
                                     .arg(Text::percent(*efficiency), Text::percent(*memoryShare)));
    } else if (wastesCores) {
        conclude(Mood::Wasteful, Text::tr("This job used %1 of its cores.").arg(Text::percent(*efficiency)));
    } else if (wastesMemory) {
        conclude(Mood::Wasteful, Text::tr("This job used %1 of its memory.").arg(Text::percent(*memoryShare)));
    } else if (hasFinding(review, "spare-time")) {
        conclude(Mood::Wasteful, Text::tr("This job asked for much more time than it needed."));
    } else if (isAlreadyMended) {
        conclude(Mood::Healthy, Text::tr("The script now asks for about what this job needed."));
    } else {
        conclude(Mood::Healthy, Text::tr("This job left nothing worth cutting."));
    }
}

} // namespace

Review reviewRuns(const QList<Job>& runs, const ProfilePointer& profile, const Analysis* script, const RunFacts& facts)
{
    const Job& first = runs.first();
    Review review{.subject = script != nullptr ? *script : analyse(scriptImpliedBy(first, *profile, facts), profile),
                  .runs = runs};
    const Evidence evidence(runs, review.subject, facts);
    for (const auto diagnose : {diagnoseMemoryLimit, diagnoseTimeLimit, diagnoseIdleCores, diagnoseSpareMemory,
                                diagnoseSpareTime, diagnoseOutcome}) {
        diagnose(evidence, review.findings);
    }
    giveVerdict(review, evidence);
    review.isOneTaskOfArray = evidence.isOneTaskOfArray();

    bool offersACut = false;
    for (Finding& finding : review.findings) {
        const bool isCut = finding.fix && finding.severity != Severity::Error;
        offersACut = offersACut || isCut;
        if (isCut && !facts.isRealInput) {
            finding.fix.reset();
        }
        if (script == nullptr) {
            finding.line = 0;
            finding.span = {};
        }
    }
    if (script == nullptr && !review.findings.isEmpty() && !evidence.sound.isEmpty()
        && !review.subject.total.request.wantsGpus() && review.subject.total.allocation.asked.tasks == Tasks(1)) {
        review.assumptions << Text::tr("seff shows neither GPUs nor processes, so the job is taken to use no GPU and "
                                       "no MPI. With its script, there is no need to assume.");
    }
    if (offersACut) {
        review.assumptions << (facts.isRealInput
                                   ? Text::tr("The run is taken to have used real input, not a small test.")
                                   : Text::tr("A small test says little about the real input, so no cut is offered."));
        if (const Text doubt = evidence.doubtAboutCuts(); !doubt.isEmpty()) {
            review.assumptions << doubt;
        }
    }
    return review;
}

QList<Gauge> gaugesOf(const Job& job, const Profile& profile, const Analysis* script)
{
    const auto gauge = [](const Text& title, std::optional<double> used, std::optional<double> asked,
                          const Text& usedText, const Text& askedText) {
        const Text summary =
            used && asked ? Text::tr("%1 used of %2 (%3)").arg(usedText, askedText, Text::percent(*used / *asked))
            : used        ? Text::tr("%1 used; what was asked is not in the report").arg(usedText)
            : asked       ? Text::tr("%1 asked; the use was not measured").arg(askedText)
                          : Text::tr("not in the report");
        return Gauge{title, used, asked, summary};
    };
    const auto scaled = [](const auto& value, const auto& convert) {
        return value ? std::optional<double>(convert(*value)) : std::nullopt;
    };

    const CoreUse cores = coreUseOf(job, profile);
    const bool inGigabytes =
        job.memoryAllocated >= gibibytes(2) || (job.memoryUsed && inMebibytes(*job.memoryUsed) >= 2048);
    const double mebibytesPerUnit = inGigabytes ? 1024 : 1;
    std::optional<Duration> limit = job.timeLimit || script == nullptr ? job.timeLimit : script->total.allocation.time;
    if (!job.timeLimit && job.ranOutOfTime()) {
        limit = job.elapsed;
    }
    if (limit == Duration::zero()) {
        limit.reset();
    }
    const bool inHoursUnit = std::max(limit, job.elapsed) >= std::chrono::hours(2);
    const auto inTimeUnit = [&](Duration time) { return inSeconds(time) / (inHoursUnit ? 3600 : 60); };

    QList<Gauge> gauges{
        gauge(Text::tr("Cores"), cores.busy, scaled(cores.cores, std::mem_fn(&Cores::real)),
              Text::number(cores.busy.value_or(0), 1), cores.cores.value_or(Cores())),
        gauge(Text::tr("Memory"),
              scaled(job.memoryUsed, [&](Bytes bytes) { return inMebibytes(bytes) / mebibytesPerUnit; }),
              scaled(job.memoryAllocated, [&](Memory memory) { return memory.real() / mebibytesPerUnit; }),
              job.memoryUsed.value_or(Bytes()), job.memoryAllocated.value_or(Memory())),
        gauge(Text::tr("Time"), scaled(job.elapsed, inTimeUnit), scaled(limit, inTimeUnit),
              job.elapsed.value_or(Duration()), limit.value_or(Duration())),
    };
    if (job.gpuUtilization) {
        gauges << Gauge{Text::tr("GPU"), *job.gpuUtilization * 100, 100,
                        Text::tr("busy %1 of the time").arg(Text::percent(*job.gpuUtilization))};
    }
    return gauges;
}

QList<Comparison> compareCosts(const Review& review, const QByteArray& mended)
{
    const Quote after = analyse(mended, review.subject.profile).total;
    QList<Comparison> rows = compareCosts(review.subject.total, after, *review.subject.profile);
    if (const auto charges = Evidence(review.runs, review.subject, {}).chargeOfRun(after)) {
        rows.last() = {Text::tr("%1, for such a run").arg(after.charge.unit->name), Text::number(charges->first),
                       Text::number(charges->second)};
        rows.last().isEstimate = after.charge.isEstimate();
    }
    return rows;
}

QList<Fix> unquestionedFixes(const Review& review)
{
    QList<Fix> fixes;
    for (const Finding& finding : review.findings) {
        if (finding.fix && finding.fix->grade != Grade::Question) {
            fixes << *finding.fix;
        }
    }
    return fixes;
}

QByteArray directivesOf(const QByteArray& script)
{
    QByteArrayList lines = script.split('\n');
    lines.removeIf([](const QByteArray& line) { return !line.startsWith("#SBATCH"); });
    return lines.join('\n') + '\n';
}

} // namespace bw
