// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

#include "mend/mending.h"
#include "mend/solver.h"
#include "mend/writer.h"
#include "script/refusal.h"

namespace bw {

constexpr qsizetype mostOfAKind = 20;

Inspection::Inspection(const Check& check, const Analysis& analysis, int component, QList<Finding>& findings)
    : script(analysis.script)
    , profile(*analysis.profile)
    , quote(analysis.parts[component])
    , request(quote.request)
    , held(quote.allocation)
    , charge(quote.charge)
    , m_check(check)
    , m_analysis(analysis)
    , m_component(component)
    , m_findings(findings)
    , m_findingsBefore(findings.size())
{
}

Finding& Inspection::report(Span span, const Text& message)
{
    const CheckSetting setting = profile.checks.value(m_check.id);
    return m_findings.emplace_back(Finding{m_check.id, setting.severity.value_or(m_check.severity), m_check.title,
                                           Text::joined({message, setting.note}),
                                           std::max(script.lineAt(span.begin), 1), span});
}

Finding& Inspection::report(const QList<Option>& options, const Text& message)
{
    for (const Option option : options) {
        if (const OptionUse* use = find(option)) {
            return report(use->span, message);
        }
    }
    const int line = std::max(script.lineAt(endOfDirectives(script) - 1), 1);
    const qsizetype at = script.lines.isEmpty() ? 0 : script.line(line).span.end;
    return report(Span{at, at}, message);
}

bool Inspection::isExplained(Span span) const
{
    if (!m_errors) {
        m_errors.emplace();
        for (const Finding& finding : std::as_const(m_findings)) {
            if (finding.severity == Severity::Error) {
                m_errors->emplace(finding.span.end, finding.span.begin);
            }
        }
    }
    const auto next = m_errors->upper_bound(span.begin);
    return next != m_errors->end() && next->second < span.end;
}

bool Inspection::hasFinding(const char* id, int line) const
{
    return std::ranges::any_of(m_findings, [&](const Finding& finding) {
        return finding.id == QLatin1String(id) && (line == 0 || finding.line == line);
    });
}

bool Inspection::hasFindingAt(Span span) const
{
    return std::ranges::count(m_findings, span, &Finding::span) > 0;
}

bool Inspection::mayReportMore() const
{

    return m_findings.size() - m_findingsBefore < mostOfAKind;
}

bool Inspection::hasBody() const
{
    return !script.isCommandLine && !script.body.commands.isEmpty() && script.components.size() == 1;
}

bool Inspection::isRequired(Option option) const
{
    return std::ranges::any_of(profile.required,
                               [&](const RequiredOption& rule) { return rule.anyOf.contains(option); });
}

bool Inspection::isFullyRead() const
{
    return std::ranges::all_of(script.options, &OptionUse::isValid) && !script.obeysForeignDirectives();
}

std::optional<Fix> Inspection::grant(const Wish& wish, Grade grade) const
{
    // The writer edits one request, and cannot tell what the other components inherit from it.
    return m_analysis.parts.size() > 1 ? std::nullopt : fixGranting(wish, m_analysis.total, profile, grade);
}

std::optional<Fix> Inspection::grantKeepingMemory(Wish wish, Grade grade) const
{
    if (request.memory && request.memory->scope == Option::MemPerCpu && !profile.allocation.memoryWithCores) {
        wish.leastMemory = held.memory;
    }
    return grant(wish, grade);
}

std::optional<Fix> Inspection::unlessRefused(Fix fix) const
{
    if (!std::ranges::all_of(script.options, &OptionUse::isValid) && fix.edits.size() == 1
        && script.line(script.lineAt(fix.edits.first().span.begin)).kind == Line::Kind::Directive) {
        return fix; // Mending a live directive of a script that is refused already.
    }
    if (m_findings.size() - m_findingsBefore > mostOfAKind) {
        return {}; // Each costs a whole analysis. The rest get their fix in the next round.
    }
    const Analysis after = analyse(applyEdits(script.bytes, fix.edits), m_analysis.profile);
    if ((sbatchAccepts(script) && !sbatchAccepts(after.script))
        || !newBreaches(m_analysis.parts.first(), after.parts.first(), profile).isEmpty()) {
        return {};
    }
    return fix;
}

std::optional<Fix> commandBefore(const Script& script, const Command& command, const QByteArray& line)
{
    const int number = script.lineAt(command.span.begin);
    const qsizetype start = script.line(number).span.begin;
    const QByteArray indent = script.text({start, command.span.begin});
    const QByteArray above = number > 1 ? script.text(script.line(number - 1).span).trimmed() : QByteArray();
    if (!indent.trimmed().isEmpty() || above.endsWith('\\') || above.endsWith("&&") || above.endsWith('|')) {
        return {};
    }
    return Fix{
        Grade::Review, Text::tr("Add %1").arg(QString::fromUtf8(line)), {insertion(start, indent + line + '\n')}};
}

Fix replacement(Span span, const QByteArray& text, Grade grade)
{
    return {grade, Text::tr("Write %1").arg(QString::fromUtf8(text)), {{span, text}}};
}

} // namespace bw
