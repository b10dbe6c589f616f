// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/invocation.h"
#include "cli/output.h"
#include "explain/explainer.h"

namespace bw::cli {
namespace {

Exit printExplanations(const Analysis& analysis, bool asJson)
{
    if (!asJson) {
        printLine(Text::joined({analysis.profile->name, summarise(analysis)}, " — "));
        printLine({});
    }
    for (int number = 1; number <= analysis.script.lines.size(); ++number) {
        const Line& line = analysis.script.line(number);
        const QString text = QString::fromUtf8(analysis.script.text(line.span));
        const QString explanation = explainLine(analysis, number).toString();
        if (asJson) {
            printJson([&](JsonObject& object) {
                object.add(u"line", number).add(u"text", text).add(u"explanation", explanation);
            });
        } else if (line.kind != Line::Kind::Blank) {
            printLine(QString::number(number).rightJustified(4) + "  " + text + "\n        " + explanation);
        }
    }
    return Exit::Fine;
}

Result<Exit> runExplain(Invocation& invocation)
{
    return invocation.analyseOnlyFile().map(
        [&](const Analysis& analysis) { return printExplanations(analysis, invocation.wantsJson()); });
}

} // namespace

Subcommand explainCommand()
{
    return {"explain", "SCRIPT", Text::tr("Explain each line of a script."), [](Invocation&) {}, runExplain};
}

} // namespace bw::cli
