// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::foreignDirective()
{
    return {"foreign-directive", Severity::Warning, Text::tr("A directive of another kind"), [](Inspection& job) {
        const QList<Line>& lines = job.script.lines;
        if (job.script.obeysForeignDirectives()) {
            job.report(std::ranges::find(lines, Line::Kind::Foreign, &Line::kind)->span,
                       Text::tr("Slurm may obey #PBS and #BSUB lines, wherever they are and even over #SBATCH, so the "
                                "figures here are an estimate. Rewrite them, or add --ignore-pbs."));
        }
        for (const Line& line : lines) {
            if (const Span keyword{line.span.begin, line.argumentsAt};
                line.kind == Line::Kind::Directive && job.script.text(keyword) == "#SLURM") {
                Finding& finding = job.report(keyword, Text::tr("sbatch still reads #SLURM, but asks for #SBATCH."));
                finding.severity = Severity::Advice;
                finding.fix = replacement(keyword, "#SBATCH");
            }
        }
    }};
}

} // namespace bw
