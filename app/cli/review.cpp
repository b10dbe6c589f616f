// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/review.h"

#include "cli/invocation.h"
#include "cli/output.h"
#include "explain/cost_story.h"
#include "mend/mending.h"

namespace bw::cli {
namespace {

QJsonObject reviewAsJson(const Job& job, const Review& review)
{
    const Profile& profile = *review.subject.profile;
    const CoreUse use = coreUseOf(job, profile);
    const auto percent = [](std::optional<double> fraction) {
        return fraction ? std::optional(std::round(*fraction * 10000) / 100) : std::nullopt;
    };
    // As precise as seff is: two decimals of its unit.
    const auto mebibytes = [](double amount) {
        return amount >= 1024 ? std::round(amount) : std::round(amount * 100) / 100;
    };
    QJsonArray assumptions;
    for (const Text& assumption : review.assumptions) {
        assumptions << assumption.toString();
    }
    return {{"id", toJson(job.id)},
            {"array_task", toJson(job.arrayTask)},
            {"cluster", toJson(job.cluster)},
            {"profile", profile.id},
            {"state", toJson(job.state)},
            {"cores", toJson(use.cores)},
            {"cpus", toJson(job.cpus)},
            {"nodes", toJson(job.nodes)},
            {"elapsed_s", job.elapsed ? QJsonValue(static_cast<qint64>(job.elapsed->count())) : QJsonValue()},
            {"cpu_efficiency_pct", toJson(percent(use.cores ? use.efficiency() : job.cpuEfficiency))},
            {"memory_used_mib", job.memoryUsed ? QJsonValue(mebibytes(inMebibytes(*job.memoryUsed))) : QJsonValue()},
            {"memory_allocated_mib", toJson(job.memoryAllocated)},
            {"gpus", toJson(job.gpus)},
            {"gpu_utilization_pct", toJson(percent(job.gpuUtilization))},
            {"verdict", review.verdict.toString()},
            {"assumptions", assumptions},
            {"findings", toJson(review.findings)}};
}

void printInFull(const Job& job, const Review& review, const Analysis* script)
{
    const Profile& profile = *review.subject.profile;
    printLine(Text::tr("Job %1, %2, by the rules of: %3").arg(job.id, job.state, profile.name));
    printLine(review.verdict);
    for (const Gauge& gauge : gaugesOf(job, profile, script)) {
        printLine("  " + Text::tr("%1: %2").arg(gauge.title, gauge.summary).toString());
    }
    for (const Finding& finding : review.findings) {
        printFinding(job.id, finding);
    }
    std::ranges::for_each(review.assumptions, printLine);
    if (const QList<Fix> fixes = unquestionedFixes(review); !fixes.isEmpty()) {
        const QByteArray mended = withFixes(review.subject, fixes);
        printLine(Text::tr("Directives to use:"));
        printLine(QString::fromUtf8(directivesOf(mended).trimmed()));
        for (const Comparison& row : compareCosts(review, mended)) {
            printLine("  "
                      + Text::tr("%1: %2").arg(row.label, Text::joined({row.before, row.after}, " → ")).toString());
        }
    }
}

QStringList rowOf(const Job& job, const Review& review)
{
    const auto cell = [](const auto& value) { return value ? Text(*value).toString() : QString("?"); };
    const CoreUse use = coreUseOf(job, *review.subject.profile);
    QStringList ids;
    std::ranges::transform(review.findings, std::back_inserter(ids), &Finding::id);
    return {job.id,
            job.state,
            use.cores ? QString::number(use.cores->value()) : "?",
            cell(job.elapsed),
            use.efficiency() ? Text::percent(*use.efficiency()).toString() : "?",
            cell(job.memoryUsed) + " / " + cell(job.memoryAllocated),
            ids.join(u',')};
}

Result<Exit> runReview(Invocation& invocation)
{
    if (invocation.parser.positionalArguments().isEmpty()) {
        return failure(Text::tr("Give one or more files of job data, or - for standard input."));
    }
    const auto jobs = invocation.readJobs(invocation.parser.positionalArguments());
    if (!jobs) {
        return failure(jobs.error());
    }
    std::optional<Analysis> script;
    if (invocation.parser.isSet("script")) {
        auto analysis = invocation.analyseFile(invocation.parser.value("script"), jobs->first().cluster);
        if (!analysis) {
            return failure(analysis.error());
        }
        script = std::move(*analysis);
    }
    QList<QStringList> rows{{}};
    for (const Text& heading : {Text::tr("Job"), Text::tr("State"), Text::tr("Cores"), Text::tr("Time"),
                                Text::tr("CPU"), Text::tr("Memory"), Text::tr("Findings")}) {
        rows.first() << heading.toString();
    }
    for (const Job& job : *jobs) {
        const auto profile = script ? script->profile : invocation.profileFor({}, job.cluster);
        if (!profile) {
            return failure(profile.error());
        }
        const Review review = reviewRuns({job}, *profile, script ? &*script : nullptr);
        if (invocation.wantsJson()) {
            printJson(reviewAsJson(job, review));
        } else if (jobs->size() == 1) {
            printInFull(job, review, script ? &*script : nullptr);
        } else {
            rows << rowOf(job, review);
        }
    }
    if (rows.size() > 1) {
        printTable(rows);
    }
    return Exit::Fine;
}

} // namespace

Subcommand reviewCommand()
{
    const auto declare = [](Invocation& invocation) {
        invocation.addOption({"script"}, Text::tr("The script that the jobs ran."), "SCRIPT");
    };
    return {"review", "DATA...", Text::tr("Show what finished jobs used and wasted."), declare, runReview};
}

} // namespace bw::cli
