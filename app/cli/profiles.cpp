// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/invocation.h"
#include "cli/output.h"
#include "cli/table.h"
#include "profile/library.h"

namespace bw::cli {
namespace {

Result<Exit> runProfiles(Invocation& invocation)
{
    QList<ProfilePointer> profiles = builtInProfiles();
    if (invocation.parser.isSet("profile")) {
        const auto chosen = invocation.profileFor({});
        if (!chosen) {
            return failure(chosen.error());
        }
        profiles = {*chosen};
    }
    Table table;
    for (const ProfilePointer& profile : std::as_const(profiles)) {
        if (invocation.wantsJson()) {
            printJson([&](JsonObject& object) {
                object.add(u"id", profile->id)
                    .add(u"name", profile->name)
                    .addIfKnown(u"organisation", profile->organisation)
                    .add(u"retired", !profile->retired.isEmpty())
                    .addIfKnown(u"checked", profile->checked)
                    .add(u"about", profile->about);
            });
        } else {
            for (const Text& cell :
                 std::initializer_list<Text>{profile->id, profile->name, profile->organisation,
                                             profile->retired.isEmpty() ? Text() : Text::tr("retired")}) {
                table.add(cell);
            }
            table.endRow();
        }
    }
    Table::print({table});
    return Exit::Fine;
}

} // namespace

Subcommand profilesCommand()
{
    return {"profiles", {}, Text::tr("List the clusters that are built in."), [](Invocation&) {}, runProfiles};
}

} // namespace bw::cli
