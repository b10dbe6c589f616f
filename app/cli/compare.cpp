// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/invocation.h"
#include "cli/output.h"
#include "cli/table.h"
#include "move/comparison.h"
#include "profile/library.h"

namespace bw::cli {
namespace {

void writeAlternative(JsonObject& object, const Alternative& row)
{
    const auto& [request, held, charge] = row.quote;
    object.add(u"profile", row.destination.profile->id)
        .addIfKnown(u"gpu_type", row.destination.gpuType != nullptr ? row.destination.gpuType->name : QString())
        .add(u"current", row.isCurrent)
        .add(u"fits", row.obstacle.isEmpty())
        .addIfKnown(u"obstacle", row.obstacle.toString())
        .add(u"nodes", held.nodes)
        .add(u"cores", held.cores)
        .add(u"memory_mib", held.memory)
        .add(u"gpus", held.gpus)
        .add(u"amount", charge.amount)
        .add(u"amount_per_hour", charge.perHour)
        .add(u"unit", charge.unit->id)
        .add(u"estimate", charge.isEstimate());
}

Result<Exit> runCompare(Invocation& invocation)
{
    const auto script = invocation.analyseOnlyFile();
    if (!script) {
        return failure(script.error());
    }
    Table table;
    for (const Text& heading : {Text::tr("Cluster"), Text::tr("GPU"), Text::tr("Held"), Text::tr("Charged, at most")}) {
        table.add(heading);
    }
    table.endRow();
    for (const Alternative& row : alternativesTo(*script, allProfiles())) {
        if (invocation.wantsJson()) {
            printJson([&](JsonObject& object) { writeAlternative(object, row); });
        }
        for (const Text& cell : {row.destination.profile->name, row.describeGpu(), row.describeHeld(),
                                 row.obstacle.isEmpty() ? row.describeCharge() : row.obstacle}) {
            table.add(cell);
        }
        table.endRow();
    }
    if (!invocation.wantsJson()) {
        Table::print({table});
    }
    return Exit::Fine;
}

} // namespace

Subcommand compareCommand()
{
    return {"compare", "SCRIPT", Text::tr("Price a script on other GPUs and clusters."), [](Invocation&) {},
            runCompare};
}

} // namespace bw::cli
