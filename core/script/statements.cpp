// SPDX-License-Identifier: GPL-3.0-or-later
#include "script/statements.h"

#include "script/programs.h"

#include <QRegularExpression>

namespace bw {
namespace {

/// Whether a command written after this text would stand alone, outside any block, quote or pipeline.
bool isComplete(const QByteArray& text)
{
    static const QRegularExpression goesOn(R"((&&|\||\(\s*\))\s*(#[^\n]*\s*)*\z)");
    const ShellBody body = scanShell(text + "probe\n");
    const Command last = body.commands.isEmpty() ? Command() : body.commands.last();
    return last.span.begin == text.size() && !last.inBlock && !last.inSubstitution
           && !QString::fromLatin1(text.right(400)).contains(goesOn);
}

} // namespace

bool Statement::works() const
{
    return !definesFunction
           && !std::ranges::all_of(commands, [](const Command* command) { return isHousekeeping(*command); });
}

bool Statement::setsUp() const
{
    return definesFunction || std::ranges::all_of(commands, [](const Command* command) {
        return isHousekeeping(*command) && (command->outputs.isEmpty() || command->outputs.first().text == "/dev/null")
               && (command->inSubstitution || command->words.isEmpty() || command->hasWord("venv")
                   || (command->runs({"mkdir"}) && command->hasWord("-p"))
                   || command->runs({".",      "[",        "[[",    "cd",        "conda", "declare", "eval",
                                     "export", "mamba",    "ml",    "module",    "pip",   "pip3",    "popd",
                                     "pushd",  "readonly", "set",   "shift",     "shopt", "source",  "test",
                                     "ulimit", "umask",    "unset", "virtualenv"}));
    });
}

QList<Statement> statementsOf(const Script& script)
{
    // A block is read again at each of its lines.
    constexpr int longestStatement = 500;
    static const QRegularExpression function(R"(^\s*(function\s|[\w-]+\s*\(\s*\)))");
    QList<Statement> statements;
    const Command* command = script.body.commands.constData();
    const Command* const noMore = command + script.body.commands.size();
    std::optional<Statement> open;
    qsizetype begin = script.firstCodeLine > 0 ? script.wholeLine(script.firstCodeLine).begin : 0;
    for (int line = script.firstCodeLine; line > 0 && line <= script.lines.size(); ++line) {
        if (!open && script.line(line).kind != Line::Kind::Code) {
            continue;
        }
        if (!open) {
            open = {.line = line,
                    .definesFunction = QString::fromLatin1(script.text(script.line(line).span)).contains(function)};
        }
        open->span = {begin, script.wholeLine(line).end};
        if (line == script.lines.size()
            || (line - open->line < longestStatement && isComplete(script.text(open->span)))) {
            for (; command != noMore && command->span.begin < open->span.end; ++command) {
                open->commands << command;
            }
            begin = open->span.end;
            statements << *std::exchange(open, {});
        }
    }
    return statements;
}

} // namespace bw
