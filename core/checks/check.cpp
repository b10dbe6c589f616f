// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

#include "mend/mending.h"
#include "mend/solver.h"
#include "mend/writer.h"
#include "script/refusal.h"

namespace bw {

Inspection::Inspection(const Check& check, const Analysis& analysis, int component, QList<Finding>& findings)
    : script(analysis.script)
    , profile(*analysis.profile)
    , request(analysis.parts[component].request)
    , held(analysis.parts[component].allocation)
    , charge(analysis.parts[component].charge)
    , m_check(check)
    , m_analysis(analysis)
    , m_component(component)
    , m_findings(findings)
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
    return std::ranges::any_of(m_findings, [&](const Finding& finding) {
        return finding.severity == Severity::Error && finding.span.begin < span.end && span.begin < finding.span.end;
    });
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
    const Analysis after = analyse(applyEdits(script.bytes, fix.edits), m_analysis.profile);
    if ((sbatchAccepts(script) && !sbatchAccepts(after.script))
        || !newBreaches(m_analysis.parts.first(), after.parts.first(), profile).isEmpty()) {
        return {};
    }
    return fix;
}

Fix replacement(Span span, const QByteArray& text, Grade grade)
{
    return {grade, Text::tr("Write %1").arg(QString::fromUtf8(text)), {{span, text}}};
}

} // namespace bw
