// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "base/language.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "profile/user_profiles.h"

#include <QCoreApplication>

#include <exception>

using namespace bw;
using namespace bw::cli;

namespace {

/// Read first, so that even the help and the complaints about other options are in that language.
Result<void> chooseLanguage(QStringList& arguments)
{
    QString code = systemLanguage();
    for (qsizetype i = 1; i < arguments.size() && arguments[i] != u"--";) {
        const bool isSeparate = arguments[i] == u"--lang" && i + 1 < arguments.size();
        if (isSeparate || arguments[i].startsWith(u"--lang=")) {
            code = isSeparate ? arguments[i + 1] : arguments[i].mid(7);
            arguments.remove(i, isSeparate ? 2 : 1);
        } else {
            ++i;
        }
    }
    setLanguage(isLanguage(code) ? code : systemLanguage());
    return isLanguage(code)
               ? Result<void>()
               : failure(Text::tr("There is no language “%1”. Use one of: %2.").arg(code, Text::list(languageCodes())));
}

Text overview(const QList<Subcommand>& subcommands)
{
    std::vector<Text> lines{Text::tr("Usage: batchwright-cli COMMAND [OPTION...]")};
    for (const Subcommand& subcommand : subcommands) {
        lines.push_back(Text::joined({"  " + subcommand.name.leftJustified(9), subcommand.summary}));
    }
    lines.push_back(Text::tr("Add --help to a command for its options."));
    return Text::joined(lines, "\n");
}

/// Login nodes cap each user's memory. The message is made while there is still room for it.
void tellLackOfMemory()
{
    static const QByteArray message = lackOfMemory().toString().toLocal8Bit() + '\n';
    static const std::terminate_handler usual = std::set_terminate([] {
        try {
            if (std::current_exception()) {
                throw;
            }
        } catch (const std::bad_alloc&) {
            std::fputs(message.constData(), stderr);
            std::_Exit(static_cast<int>(Exit::BadInput));
        } catch (...) { // NOLINT(bugprone-empty-catch): the usual handler names it.
        }
        usual();
    });
}

Result<Exit> dispatch(QStringList arguments)
{
    if (const auto language = chooseLanguage(arguments); !language) {
        return failure(language.error());
    }
    tellLackOfMemory();
    const QList<Subcommand> subcommands{profilesCommand(), composeCommand(), explainCommand(), checkCommand(),
                                        reviewCommand(),   fixCommand(),     compareCommand(), lessonsCommand()};
    const qsizetype place = arguments.value(1) == u"--json" ? 2 : 1;
    const QString name = arguments.value(place);
    if (name == u"--help" || name == u"-h" || name == u"help" || name == u"--version") {
        printLine(name == u"--version" ? Text(QString("batchwright-cli " BATCHWRIGHT_VERSION)) : overview(subcommands));
        return Exit::Fine;
    }
    const auto subcommand = std::ranges::find(subcommands, name, &Subcommand::name);
    if (subcommand == subcommands.end()) {
        return failure(Text::joined(
            {name.isEmpty() ? Text() : Text::tr("There is no command “%1”.").arg(name), overview(subcommands)}, "\n"));
    }
    arguments.removeAt(place);

    Invocation invocation;
    invocation.parser.setApplicationDescription(subcommand->summary.toString());
    invocation.addOption({"h", "help"}, Text::tr("Show this help."));
    invocation.addOption({"lang"}, Text::tr("The language of messages: %1.").arg(Text::list(languageCodes())), "L");
    invocation.addOption({"json"}, Text::tr("Print one JSON object a line."));
    invocation.addOption({"profile"}, Text::tr("The cluster: a built-in id, or a YAML file."), "P");
    subcommand->declare(invocation);
    if (!invocation.parser.parse(arguments)) {
        return failure(invocation.parser.errorText());
    }
    if (invocation.parser.isSet("help")) {
        printLine("batchwright-cli " + name + u' ' + subcommand->arguments + u'\n'
                  + invocation.parser.helpText().section(u'\n', 1).trimmed());
        return Exit::Fine;
    }
    std::ranges::for_each(UserProfiles::instance().problems(), printError);
    return subcommand->run(invocation);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Result<Exit> result = dispatch(QCoreApplication::arguments());
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        result = failure(Text::tr("The output could not be written."));
    }
    if (!result) {
        printError(result.error());
    }
    return static_cast<int>(result.value_or(Exit::BadInput));
}
