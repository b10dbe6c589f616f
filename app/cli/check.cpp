// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/checker.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "explain/cost_story.h"
#include "script/refusal.h"

namespace bw::cli {
namespace {

QJsonObject checkAsJson(const QString& path, const Analysis& analysis, const QList<Finding>& findings)
{
    const auto& [request, held, charge] = analysis.total;
    const Shape& asked = held.asked;
    QJsonArray assumptions;
    for (const Text& assumption : charge.assumptions) {
        assumptions << assumption.toString();
    }
    return {
        {"file", path},
        {"profile", analysis.profile->id},
        {"sbatch_accepts", sbatchAccepts(analysis.script)},
        {"request", QJsonObject{{"tasks", asked.tasks.value()},
                                {"cpus_per_task", asked.cpusPerTask.value()},
                                {"cores", asked.cpus.value()},
                                {"memory_mib", toJson(asked.memory)},
                                {"gpus", asked.gpus.value()},
                                {"time_minutes",
                                 request.time > Duration::zero() ? QJsonValue(inMinutes(*request.time)) : QJsonValue()},
                                {"array_tasks", request.array ? QJsonValue(request.array->tasks) : QJsonValue()}}},
        {"allocation", QJsonObject{{"nodes", held.nodes.value()},
                                   {"cores", toJson(held.cores)},
                                   {"memory_mib", toJson(held.memory)},
                                   {"gpus", toJson(held.gpus)},
                                   {"partition", toJson(held.partition->name)}}},
        {"charge", QJsonObject{{"core_equivalents", toJson(charge.coreEquivalents)},
                               {"memory_per_core_mib", toJson(charge.mebibytesPerCore)},
                               {"gpu_hours", toJson(charge.gpuHours)},
                               {"amount", toJson(charge.amount)},
                               {"amount_per_hour", toJson(charge.perHour)},
                               {"unit", charge.unit->id},
                               {"estimate", charge.isEstimate()},
                               {"assumptions", assumptions}}},
        {"findings", toJson(findings)},
    };
}

void printCheck(const QString& path, const Analysis& analysis, const QList<Finding>& findings)
{
    for (const Finding& finding : findings) {
        printFinding(path + u':' + QString::number(finding.line), finding);
    }
    const CostStory cost = tellCost(analysis.total, *analysis.profile);
    std::vector<Text> figures;
    for (const Figure& figure : {cost.coreEquivalents, cost.memoryPerCore, cost.gpuHours, cost.amount}) {
        figures.push_back(Text::tr("%1: %2").arg(figure.label, figure.value));
    }
    const Text note = Text::joined({cost.amount.note, cost.isEstimate ? Text::tr("estimate") : Text()}, " · ");
    printLine(path + " (" + analysis.profile->name.toString() + "): " + Text::joined(figures, " | ").toString() + " ("
              + note.toString() + u')');
    for (const Text& assumption : analysis.total.charge.assumptions) {
        printLine("    " + assumption.toString());
    }
}

Result<Exit> runCheck(Invocation& invocation)
{
    const QStringList paths = invocation.parser.positionalArguments();
    if (const auto profile = invocation.parser.isSet("profile") ? invocation.profileFor({}) : ProfilePointer();
        !profile || paths.isEmpty()) {
        return failure(profile ? Text::tr("Give one or more scripts, or - for standard input.") : profile.error());
    }
    Exit worst = Exit::Fine;
    for (const QString& path : paths) {
        const auto analysis = invocation.analyseFile(path);
        if (!analysis) {
            printError(analysis.error());
            worst = Exit::BadInput;
            continue;
        }
        const QList<Finding> findings = checkScript(*analysis);
        if (invocation.wantsJson()) {
            printJson(checkAsJson(path, *analysis, findings));
        } else {
            printCheck(path, *analysis, findings);
        }
        if (std::ranges::any_of(findings,
                                [](const Finding& finding) { return finding.severity != Severity::Advice; })) {
            worst = std::max(worst, Exit::Findings);
        }
    }
    return worst;
}

} // namespace

Subcommand checkCommand()
{
    return {"check", "SCRIPT...", Text::tr("Find the mistakes in scripts, and price them."), [](Invocation&) {},
            runCheck};
}

} // namespace bw::cli
