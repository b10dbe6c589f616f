// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/invocation.h"
#include "cli/output.h"
#include "cli/table.h"
#include "lessons/trial.h"
#include "lessons/workshop.h"

namespace bw::cli {
namespace {

Result<Exit> runLessons(Invocation& invocation)
{
    const QStringList paths = invocation.parser.positionalArguments();
    if (invocation.parser.isSet("profile")) {
        return failure(
            Text::tr("A lesson takes no --profile. It names its own cluster, or uses the profile in its folder."));
    }
    if (paths.size() > 1) {
        return failure(Text::tr("Give one lesson, or one workshop folder."));
    }
    const auto workshop = paths.isEmpty() ? builtInWorkshop() : openWorkshop(paths.first());
    if (!workshop) {
        return failure(workshop.error());
    }
    Table table;
    for (const Text& heading :
         {Text::tr("Lesson"), Text::tr("Cluster"), Text::tr("Before"), Text::tr("After"), Text::tr("Unit")}) {
        table.add(heading);
    }
    table.endRow();
    for (const Lesson& lesson : workshop->lessons) {
        const Trial first = tryScript(lesson, lesson.script);
        const Trial answer = tryScript(lesson, lesson.answer);
        const Unit& unit = *answer.script.total.charge.unit;
        if (invocation.wantsJson()) {
            printJson([&](JsonObject& object) {
                object.add(u"id", lesson.id)
                    .add(u"title", lesson.title)
                    .add(u"profile", lesson.profile->id)
                    .add(u"script_passes", first.passes())
                    .add(u"answer_passes", answer.passes())
                    .add(u"script_charge", first.charge)
                    .add(u"answer_charge", answer.charge)
                    .add(u"unit", unit.id);
            });
            continue;
        }
        const auto chargeOf = [](const Trial& trial) {
            return trial.charge ? Text::number(*trial.charge) : Text(QString("?"));
        };
        for (const Text& cell : {Text(lesson.id), lesson.profile->name, chargeOf(first), chargeOf(answer), unit.name}) {
            table.add(cell);
        }
        table.endRow();
    }
    if (!invocation.wantsJson()) {
        Table::print({table});
    }
    std::ranges::for_each(workshop->problems, printError);
    return workshop->problems.isEmpty() ? Exit::Fine : Exit::Findings;
}

} // namespace

Subcommand lessonsCommand()
{
    return {"lessons", "[FOLDER | LESSON]", Text::tr("List the lessons, or test those of a workshop."),
            [](Invocation&) {}, runLessons};
}

} // namespace bw::cli
