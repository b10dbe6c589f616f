// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {

Check checks::partitionModule()
{
    return {"partition-module", Severity::Warning, Text::tr("These nodes need a module first"), [](Inspection& job) {
        const QList<Command>& commands = job.script.body.commands;
        const auto first = std::ranges::find_if(commands, loadsModules);
        for (const QString& name : first == commands.end() ? QStringList() : job.held.partition->modules) {
            if (std::ranges::none_of(commands,
                                     [&](const Command& command) { return command.hasWord(name.toUtf8()); })) {
                const QByteArray line = "module load " + quotedForShell(name).toUtf8();
                job.report(
                       first->span,
                       Text::tr("On %1, load %2 before any other module, or you get software built for other nodes.")
                           .arg(job.held.partition->name, name))
                    .fix = commandBefore(job.script, *first, line);
            }
        }
    }};
}

} // namespace bw
