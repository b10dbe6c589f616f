// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compose/answers.h"

namespace bw {

struct Draft {
    Answers answers; ///< With their defaults.
    /// A script, or for an interactive job the site's salloc or srun line. It is there even with problems, so that the
    /// cost stays live; refused text is left out of it.
    QByteArray text;
    QList<Problem> problems;
};

Draft compose(const Answers& given, const Profile& profile);

/// Without the answers to questions that this type of job, at this site, is not asked.
Answers relevantAnswers(Answers answers, const Profile& profile);

} // namespace bw
