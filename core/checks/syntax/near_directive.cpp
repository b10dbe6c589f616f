// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::nearDirective()
{
    return {"near-directive", Severity::Warning, Text::tr("Almost a directive"), [](Inspection& job) {
        const Script& script = job.script;
        const qsizetype headerEnd = script.firstCodeLine > 0 ? script.firstCodeLine : script.lines.size();
        for (int number = 1; number <= headerEnd && job.mayReportMore(); ++number) {
            const Line& line = script.line(number);
            if (line.kind != Line::Kind::NearDirective) {
                continue;
            }
            const Span keyword{line.span.begin, line.argumentsAt};
            const QList<OptionUse> uses = readOptions(
                script.bytes, splitDirective(script.bytes, {keyword.end, line.span.end}).words, script.release);
            // Beside a live line for the same option, it is an alternative that was switched off.
            const auto isAlternative = [&](const OptionUse& use) {
                return use.spec != nullptr && std::ranges::count(script.options, use.spec, &OptionUse::spec) > 0;
            };
            if (std::ranges::any_of(uses, isAlternative)) {
                continue;
            }
            // A space after the # is also how editors comment a line out.
            const bool mayBeDeliberate = script.text(keyword).trimmed().startsWith("# ");
            const bool multipliesTheCharge = std::ranges::any_of(uses, [](const OptionUse& use) {
                return use.is(Option::Gres) || use.is(Option::Gpus) || use.is(Option::GpusPerNode)
                       || use.is(Option::GpusPerTask) || use.is(Option::Array) || use.is(Option::Exclusive)
                       || use.is(Option::Nodes);
            });
            const Grade grade = !mayBeDeliberate ? Grade::Safe : multipliesTheCharge ? Grade::Question : Grade::Review;
            job.report(keyword, Text::tr("Slurm reads only lines that start with exactly #SBATCH, so it ignores this "
                                         "one. To switch a line off on purpose, write ##SBATCH."))
                .fix = job.unlessRefused(replacement(keyword, "#SBATCH", grade));
        }
    }};
}

} // namespace bw
