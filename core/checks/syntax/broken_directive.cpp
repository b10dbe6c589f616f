// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::brokenDirective()
{
    return {"broken-directive", Severity::Error, Text::tr("sbatch cannot split this line"), [](Inspection& job) {
        for (const Line& line : job.script.lines) {
            const Span mark{line.faultAt, line.faultAt + 1};
            if (line.fault == DirectiveWords::Fault::UnmatchedQuote) {
                Finding& finding =
                    job.report(Span{line.faultAt, line.span.end},
                               Text::tr("A quote is opened here and never closed, so sbatch refuses the script."));
                if (QByteArrayView("= \t").contains(job.script.bytes[line.faultAt - 1])
                    && !job.script.text(finding.span).contains('#') && !job.script.text(finding.span).contains(" -")) {
                    finding.fix = Fix{
                        Grade::Safe, Text::tr("Close the quote"), {insertion(line.span.end, job.script.text(mark))}};
                }
            } else if (line.fault == DirectiveWords::Fault::Colon) {
                Finding& finding =
                    job.report(mark, Text::tr("sbatch refuses a colon here. To separate the parts of a heterogeneous "
                                              "job, write #SBATCH hetjob on a line of its own."));
                if (line.faultAt == line.argumentsAt) {
                    finding.fix = Fix{Grade::Safe, Text::tr("Remove the colon"), {{mark, {}}}};
                }
            }
        }
    }};
}

} // namespace bw
