// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/review.h"
#include "base/files.h"
#include "checks/checker.h"
#include "cli/invocation.h"
#include "cli/output.h"
#include "ledger/ledger.h"
#include "mend/mending.h"
#include "script/diff.h"

namespace bw::cli {
namespace {

/// Measured use is applied to the request that the job really ran with, so before any other review fix.
QByteArray mendedFor(const Analysis& original, const QList<Job>& runs, Grade boldest)
{
    const QByteArray& bytes = original.script.bytes;
    if (!runs.isEmpty()) {
        const Analysis readable = analyse(mendScript(bytes, original.profile, Grade::Safe), original.profile);
        const Review review = reviewRuns(runsOf(readable, runs), original.profile, &readable);
        for (const Finding& finding : review.findings) {
            if (!finding.fix || finding.fix->grade == Grade::Question) {
                printError(Text::tr("Not changed: %1. %2").arg(finding.title, finding.message));
            }
        }
        std::ranges::for_each(review.assumptions, printError);
        return mendSizedScript(withFixes(readable, unquestionedFixes(review)), original.profile);
    }
    return mendScript(bytes, original.profile, boldest);
}

Result<Exit> runFix(Invocation& invocation)
{
    const QCommandLineParser& parser = invocation.parser;
    const auto path = invocation.onlyFile();
    if (!path) {
        return failure(path.error());
    }
    if (parser.isSet("write") && (parser.isSet("diff") || *path == u"-")) {
        return failure(Text::tr("--write needs a file, and does not go with --diff."));
    }
    const auto runs = invocation.readJobData(parser.values("usage")).map(&Usage::jobs);
    const auto analysis =
        runs.and_then([&](const QList<Job>& jobs) { return invocation.analyseFile(*path, profileOfJobs(jobs)); });
    if (!analysis) {
        return failure(analysis.error());
    }
    const QByteArray& before = analysis->script.bytes;
    if (before.trimmed().isEmpty() || before.contains('\0')) {
        return failure(Text::joined({*path, checkScript(*analysis).first().message}, ": "));
    }
    const QByteArray after =
        mendedFor(*analysis, *runs, parser.isSet("all") || !runs->isEmpty() ? Grade::Review : Grade::Safe);
    if (const auto saved = parser.isSet("write") && after != before ? saveFile(*path, after) : Result<void>(); !saved) {
        return failure(saved.error());
    }
    if (invocation.wantsJson()) {
        printJson([&](JsonObject& object) {
            object.add(u"file", *path)
                .add(u"profile", analysis->profile->id)
                .add(u"changed", after != before)
                .add(u"script", QString::fromUtf8(after))
                .add(u"diff", QString::fromUtf8(unifiedDiff(before, after, *path)));
        });
    } else if (!parser.isSet("write")) {
        printBytes(parser.isSet("diff") ? unifiedDiff(before, after, *path) : after);
    }
    return Exit::Fine;
}

} // namespace

Subcommand fixCommand()
{
    const auto declare = [](Invocation& invocation) {
        invocation.addOption({"usage"}, Text::tr("Size the job from this job data. May be repeated."), "DATA");
        invocation.addColumnOption();
        invocation.addOption({"all"}, Text::tr("Also apply the fixes that change what the job asks for."));
        invocation.addOption({"diff"}, Text::tr("Print only the changes."));
        invocation.addOption({"write"}, Text::tr("Change the file itself."));
    };
    return {"fix", "SCRIPT", Text::tr("Print the script with its mistakes mended."), declare, runFix};
}

} // namespace bw::cli
