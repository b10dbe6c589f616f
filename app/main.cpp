// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/language.h"
#include "gui/common/settings.h"
#include "gui/common/theme.h"
#include "gui/main_window.h"
#include "profile/library.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdio>

using namespace bw;

namespace {

int refuse(const Text& reason)
{
    std::fputs(qPrintable(reason.toString() + u'\n'), stderr);
    return 2;
}

} // namespace

int main(int argc, char** argv)
{
    // These need no display, and so work on a login node too.
    const bool onlyPrints = std::any_of(argv + 1, argv + argc, [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "-v" || word == "--version";
    });
    const auto application =
        onlyPrints ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
    QApplication::setOrganizationName("batchwright");
    QApplication::setApplicationName("batchwright");
    QApplication::setApplicationVersion(BATCHWRIGHT_VERSION);
    setLanguage(gui::Settings().language());

    // Read first, so that the help is in that language too.
    QCommandLineParser early;
    early.addOption({"lang", {}, "L"});
    early.parse(QApplication::arguments());
    if (early.isSet("lang")) {
        if (!isLanguage(early.value("lang"))) {
            return refuse(Text::tr("There is no language “%1”. Use one of: %2.")
                              .arg(early.value("lang"), Text::list(languageCodes())));
        }
        setLanguage(early.value("lang"));
    }

    QCommandLineParser parser;
    parser.addOption({{"h", "help"}, Text::tr("Show this help.").toString()});
    parser.addVersionOption();
    parser.addOption(
        {"lang", Text::tr("The language of messages: %1.").arg(Text::list(languageCodes())).toString(), "L"});
    parser.addOption({"profile", Text::tr("The cluster: a built-in id, or a YAML file.").toString(), "P"});
    parser.addPositionalArgument("FILE", Text::tr("A script, job data or a workshop's folder to open.").toString(),
                                 "[FILE...]");
    if (!parser.parse(QApplication::arguments())) {
        return refuse(parser.errorText());
    }
    if (parser.isSet("help") || (onlyPrints && !parser.isSet("version"))) {
        parser.showHelp();
    }
    parser.process(*application);
    const auto profile = parser.isSet("profile") ? findProfile(parser.value("profile")) : ProfilePointer();
    if (!profile) {
        return refuse(profile.error());
    }

    QApplication::setDesktopFileName("org.batchwright.Batchwright");
    gui::theme::installFont();
    gui::MainWindow window(*profile);
    window.show();
    window.openFiles(parser.positionalArguments());
    return QApplication::exec();
}
