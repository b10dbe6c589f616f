// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/invocation.h"
#include "cli/output.h"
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
    QList<QStringList> rows;
    for (const ProfilePointer& profile : std::as_const(profiles)) {
        if (invocation.wantsJson()) {
            printJson({{"id", profile->id},
                       {"name", profile->name.toString()},
                       {"organisation", toJson(profile->organisation)},
                       {"retired", !profile->retired.isEmpty()},
                       {"checked", toJson(profile->checked)},
                       {"about", profile->about.toString()}});
        } else {
            rows.append({profile->id, profile->name.toString(), profile->organisation,
                         profile->retired.isEmpty() ? QString() : Text::tr("retired").toString()});
        }
    }
    if (!rows.isEmpty()) {
        printTable(rows);
    }
    return Exit::Fine;
}

} // namespace

Subcommand profilesCommand()
{
    return {"profiles", {}, Text::tr("List the clusters that are built in."), [](Invocation&) {}, runProfiles};
}

} // namespace bw::cli
