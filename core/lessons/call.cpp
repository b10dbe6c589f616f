// SPDX-License-Identifier: GPL-3.0-or-later
#include "lessons/call.h"

#include "script/programs.h"

#include <QRegularExpression>

namespace bw {
namespace {

/// Without their versions.
QByteArrayList modulesBefore(const Script& script, qsizetype position)
{
    QByteArrayList names;
    for (const Command& command : script.body.commands) {
        if (command.span.begin < position && loadsModules(command)) {
            for (const Word& word : command.words.mid(command.runs({"ml"}) ? 1 : 2)) {
                names << word.text.split('/').first();
            }
        }
    }
    return names;
}

std::optional<Call> firstCallIn(const Analysis& analysis, const QByteArray& program)
{
    for (const Command& command : analysis.script.body.commands) {
        if (auto call = callIn(analysis.script, command, program, Variables(analysis.total, {}))) {
            return call;
        }
    }
    return std::nullopt;
}

bool hasArgument(const Call& call, const Word& wanted, const Variables& variables)
{
    return std::ranges::any_of(call.arguments, [&](const Word& word) {
        // What cannot be worked out may well be it.
        return Word{{}, variables.valueOf(word).value_or(wanted.text)}.baseName() == wanted.baseName();
    });
}

} // namespace

std::optional<Call> callIn(const Script& script, const Command& command, const QByteArray& program,
                           const Variables& variables)
{
    if (isHousekeeping(command)) {
        return std::nullopt;
    }
    QList<Word> words;
    for (const Word& word : programWords(script, command) + command.inputs) {
        const auto value = variables.valueOf(word);
        const bool splits = value && word.expands && value->contains(' ') && !script.text(word.span).contains('"');
        for (const QByteArray& part : splits ? value->simplified().split(' ') : QByteArrayList{word.text}) {
            words.append({word.span, part, word.expands && !splits});
        }
    }
    const auto expanded = [&](const Word& word) { return Word{{}, variables.valueOf(word).value_or(word.text)}; };
    const auto named = std::ranges::find_if(std::as_const(words),
                                            [&](const Word& word) { return expanded(word).baseName() == program; });
    if (named == words.cend()) {
        return std::nullopt;
    }
    static const QRegularExpression variant(R"([\d.]+$|(?<=^R)script$)");
    const QByteArray interpreter = QString::fromUtf8(expanded(words.first()).baseName()).remove(variant).toUtf8();
    return Call{named == words.cbegin() ? QByteArray() : interpreter,
                expanded(*named).text.contains('/'),
                {named + 1, words.cend()}};
}

Essentials essentialsOf(const Analysis& starting, const Analysis& answer, const QByteArray& program)
{
    Essentials essentials{firstCallIn(answer, program), modulesBefore(answer.script, answer.script.bytes.size())};
    if (essentials.call) {
        // An option or a number may be left to the learner, but a file is what the work is on.
        essentials.call->arguments.removeIf([&, first = firstCallIn(starting, program)](const Word& word) {
            return word.expands || !word.baseName().contains('.') || word.text.toDouble() != 0 || !first
                   || !hasArgument(*first, word, Variables(starting.total, {}));
        });
    }
    return essentials;
}

Text whatIsMissing(const Essentials& essentials, const Script& script, const Command& command, const Call& call,
                   const Variables& variables)
{
    const QString line = QString::number(script.lineAt(command.span.begin));
    const QByteArrayList loaded = modulesBefore(script, command.span.begin);
    for (const QByteArray& module : essentials.modules) {
        if (!loaded.contains(module)) {
            return Text::tr("The program needs the module %1, which the script has not loaded.")
                .arg(QString::fromUtf8(module));
        }
    }
    if (!essentials.call) {
        return {};
    }
    const Call& right = *essentials.call;
    if (call.interpreter != right.interpreter) {
        return Text::tr("Line %1 does not start the program in a way that works.").arg(line);
    }
    if (right.interpreter.isEmpty() && right.hasFolder && !call.hasFolder) {
        return Text::tr("On line %1, the shell does not find the program. Put ./ before its name.").arg(line);
    }
    for (const Word& file : right.arguments) {
        if (!hasArgument(call, file, variables)) {
            return Text::tr("The program was not given its input, %1.").arg(QString::fromUtf8(file.text));
        }
    }
    return {};
}

} // namespace bw
