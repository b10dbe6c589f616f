// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

namespace bw {
namespace {

bool isPipInstall(const Command& command)
{
    const bool isPip = command.runs({"pip", "pip3"})
                       || (command.program().startsWith("python") && command.hasWord("-m") && command.hasWord("pip"));
    return isPip && command.hasWord("install") && !command.hasWord("--no-index");
}

bool downloads(const Command& command)
{
    const auto any = [&](const auto& matches) {
        return std::any_of(command.words.begin() + 1, command.words.end(), matches);
    };
    if (command.runs({"wget", "curl"})) {
        return !any([](const Word& word) {
            return word.text.contains("localhost") || word.text.contains("127.0.0.1") || word.text == "--version";
        });
    }
    if (command.runs({"git"}) && command.hasWord("clone")) {
        return any([](const Word& word) {
            return (word.text.contains("://") && !word.text.startsWith("file:")) || word.text.contains('@')
                   || word.text.contains("URL");
        });
    }
    return command.runs({"conda", "mamba"}) && (command.hasWord("install") || command.hasWord("create"))
           && !command.hasWord("--offline");
}

} // namespace

Check checks::needsInternet()
{
    return {"needs-internet", Severity::Warning, Text::tr("Compute nodes have no internet"), [](Inspection& job) {
        const ShellBody& body = job.script.body;
        if (body.assigns("https_proxy") || body.assigns("HTTPS_PROXY")
            || std::ranges::any_of(body.commands,
                                   [](const Command& command) { return command.hasWord("httpproxy"); })) {
            return;
        }
        for (const Command& whole : body.commands) {
            const Command command{.words = programWords(job.script, whole)};
            if (isPipInstall(command) && !body.assigns("PIP_NO_INDEX")) {
                const Span install = std::ranges::find(command.words, "install", &Word::text)->span;
                job.report(whole.span, Text::tr("pip would look for packages on the internet. With --no-index it takes "
                                                "the cluster's own copies."))
                    .fix = job.profile.conventions.hasWheelhouse
                               ? std::optional(replacement(install, "install --no-index", Grade::Review))
                               : std::nullopt;
            } else if (!command.words.isEmpty() && downloads(command)) {
                job.report(whole.span,
                           Text::tr("On %1 this download will hang or fail. Do it on a login node, before you submit.")
                               .arg(job.profile.name));
            }
        }
    }, Check::SiteMustEnable};
}

} // namespace bw
