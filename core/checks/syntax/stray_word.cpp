// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "checks/syntax/repair.h"

namespace bw {
namespace {

/// The run of stray words is mended as the rest of the previous option's value, as a comment, or as an option.
std::optional<Fix> mendStrayWords(const Script& script, const OptionUse* previous, Span strays)
{
    const QByteArray text = script.text(strays);
    const QString name = QString::fromUtf8(text.split('=').first());
    if (const auto meant = findLongOption(name, script.release);
        meant.size() == 1 && meant.first()->name == name && (text.contains('=') || previous == nullptr)) {
        return replacement({strays.begin, strays.begin + name.size()}, "--" + name.toUtf8());
    }
    if (text.startsWith("//")) {
        return replacement({strays.begin, strays.begin + 2}, "#");
    }
    if (previous == nullptr || previous->spec == nullptr) {
        return {};
    }
    const QString whole = previous->value + u' ' + QString::fromUtf8(text);
    const Span value{previous->valueSpan.begin, strays.end};
    if (previous->valueSpan.isEmpty()) {
        const bool isItsValue = previous->spec->argument == Argument::Optional && !previous->isShort()
                                && !text.contains(' ') && previous->spec->accepts(whole.trimmed(), script.release);
        return isItsValue ? std::optional(replacement({previous->span.end, strays.end}, '=' + text)) : std::nullopt;
    }
    if (previous->is(Option::JobName) || previous->is(Option::Comment)) {
        return replacement(value, quotedForDirective(whole).toUtf8());
    }
    const bool continuesList = previous->value.endsWith(u',') && !text.contains(' ');
    const QString repaired = continuesList                    ? QString(whole).remove(u' ')
                             : previous->is(Option::MailType) ? QString()
                                                              : repairedValue(*previous->spec, whole, script.release);
    return repaired.isEmpty() ? std::nullopt : std::optional(replacement(value, repaired.toUtf8()));
}

} // namespace

Check checks::strayWord()
{
    return {"stray-word", Severity::Error, Text::tr("A word that belongs to no option"), [](Inspection& job) {
        const QList<OptionUse>& uses = job.script.options;
        const auto isStray = [&](qsizetype i) {
            return i < uses.size() && uses[i].state == OptionUse::State::StrayWord;
        };
        const auto lineOf = [&](qsizetype i) { return job.script.lineAt(uses[i].span.end - 1); };
        for (qsizetype first = 0, last = 0; first < uses.size(); first = ++last) {
            if (!isStray(first)) {
                continue;
            }
            while (isStray(last + 1) && lineOf(last + 1) == lineOf(first)) {
                ++last;
            }
            const Span strays{uses[first].span.begin, uses[last].span.end};
            if (!job.isExplained(strays)) {
                job.report(strays, Text::tr("sbatch refuses the script at “%1”. A value with spaces needs quotes, and "
                                            "a remark needs a # before it.")
                                       .arg(uses[first].spelling))
                    .fix = mendStrayWords(
                    job.script, first > 0 && lineOf(first - 1) == lineOf(first) ? &uses[first - 1] : nullptr, strays);
            }
        }
    }};
}

} // namespace bw
