// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"

namespace bw {

Check checks::notAScript()
{
    return {"not-a-script", Severity::Error, Text::tr("This is not a job script"), [](Inspection& job) {
        if (const qsizetype nul = job.script.bytes.indexOf('\0'); nul >= 0) {
            job.report(Span{nul, nul + 1}, Text::tr("The file holds a NUL byte, so sbatch refuses it. It is binary, or "
                                                    "was saved as UTF-16; save it as plain UTF-8 text."));
        } else if (job.script.bytes.trimmed().isEmpty()) {
            job.report(Span(), Text::tr("The script is empty."));
        }
    }};
}

} // namespace bw
