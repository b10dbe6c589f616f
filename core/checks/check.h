// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/analysis.h"
#include "findings/finding.h"

#include <functional>
#include <map>

namespace bw {

struct Check;

/// What a check looks at, and where it reports. For a heterogeneous job, the request is one component's.
class Inspection
{
public:
    Inspection(const Check& check, const Analysis& analysis, int component, QList<Finding>& findings);

    const Script& script;
    const Profile& profile;
    const Quote& quote;
    const Request& request;
    const Allocation& held;
    const Charge& charge;

    /// The reference is good until the next report.
    Finding& report(Span span, const Text& message);
    /// On the first of these options that the script has, else where it would be added.
    Finding& report(const QList<Option>& options, const Text& message);
    /// Whether an earlier check has found an error here; one mistake gets one finding.
    bool isExplained(Span span) const;

    /// What earlier checks, or this one, have found.
    bool hasFinding(const char* id, int line = 0) const;
    bool hasFindingAt(Span span) const;
    /// False once this check has said enough, which keeps a very broken script quick to check.
    bool mayReportMore() const;

    /// Whether there are shell commands to hold against the request.
    bool hasBody() const;
    bool isRequired(Option option) const;
    const OptionUse* find(Option option) const { return script.find(option, m_component); }
    /// Whether every option could be read, so that what the request lacks is truly absent.
    bool isFullyRead() const;

    std::optional<Fix> grant(const Wish& wish, Grade grade = Grade::Review) const;
    /// As grant, with the job's memory kept whatever happens to its cores.
    std::optional<Fix> grantKeepingMemory(Wish wish, Grade grade = Grade::Review) const;
    /// For edits that bring options to life: nothing if sbatch or the site would then refuse what they take now.
    std::optional<Fix> unlessRefused(Fix fix) const;

private:
    const Check& m_check;
    const Analysis& m_analysis;
    int m_component;
    QList<Finding>& m_findings;
    qsizetype m_findingsBefore;
    /// Where the errors of earlier checks end, and where they begin; filled when first asked for.
    mutable std::optional<std::map<qsizetype, qsizetype>> m_errors;
};

/// "Write …" as one edit.
Fix replacement(Span span, const QByteArray& text, Grade grade = Grade::Safe);

/// "Add …" as a line of its own above the command; nothing where the command does not start its line.
std::optional<Fix> commandBefore(const Script& script, const Command& command, const QByteArray& line);

struct Check {
    enum Trait {
        OfScript = 0,
        OfEachComponent = 1,
        SiteMustEnable = 2,
    };

    QString id; ///< Never changed or reused: scripts and profiles name it.
    Severity severity;
    Text title;
    std::function<void(Inspection&)> run;
    int traits = OfScript;
};

namespace checks {
#define BW_CHECK(name) Check name();
#include "checks/checks.def"
#undef BW_CHECK
} // namespace checks

} // namespace bw
