// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::shortArrayTasks()
{
    return {"short-array-tasks", Severity::Advice, Text::tr("Many short jobs"), [](Inspection& job) {
        constexpr qint64 largeArray = 50;
        if (job.request.runs() >= largeArray && job.request.time > Duration::zero()
            && job.request.time < std::chrono::hours(1)) {
            job.report({Option::Array}, Text::tr("The array has %1 tasks of at most %2, which burdens the scheduler. "
                                                 "Pack them into jobs of an hour or more, with a loop or GNU Parallel.")
                                            .arg(Text::integer(job.request.runs()), *job.request.time));
        }
    }};
}

} // namespace bw
