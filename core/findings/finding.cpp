// SPDX-License-Identifier: GPL-3.0-or-later
#include "findings/finding.h"

namespace bw {

void sortByLine(QList<Finding>& findings)
{
    std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
        return std::tie(a.line, b.severity) < std::tie(b.line, a.severity);
    });
}

QString keyOf(Severity severity)
{
    return severity == Severity::Error     ? QStringLiteral("error")
           : severity == Severity::Warning ? QStringLiteral("warning")
                                           : QStringLiteral("advice");
}

QString keyOf(Certainty certainty)
{
    return certainty == Certainty::Sure     ? QStringLiteral("sure")
           : certainty == Certainty::Likely ? QStringLiteral("likely")
                                            : QStringLiteral("possible");
}

Text nameOf(Certainty certainty)
{
    return certainty == Certainty::Sure     ? Text::tr("Certain")
           : certainty == Certainty::Likely ? Text::tr("Likely")
                                            : Text::tr("Possible");
}

Text nameOf(Severity severity)
{
    return severity == Severity::Error     ? Text::tr("error")
           : severity == Severity::Warning ? Text::tr("warning")
                                           : Text::tr("advice");
}

} // namespace bw
