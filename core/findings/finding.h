// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"
#include "findings/edit.h"
#include "slurm/wish.h"

namespace bw {

enum class Severity {
    Advice,  ///< May well be deliberate.
    Warning, ///< Accepted, but almost surely not what was meant, or sure waste.
    Error,   ///< Sure to be refused or to fail.
};

enum class Grade {
    Safe,     ///< Keeps the evident intent.
    Review,   ///< Changes what the job asks for or does.
    Question, ///< As Review, but right only if the user confirms something that we cannot see.
};

struct Fix {
    Grade grade = Grade::Safe;
    Text title;
    QList<TextEdit> edits;
    std::optional<Wish> wish;
};

struct Finding {
    QString id;
    Severity severity = Severity::Advice;
    Text title;
    Text message;
    int line = 0; ///< From 1; 0 where the finding is about no line.
    Span span;
    std::optional<Fix> fix;
};

/// On one line, the gravest first.
void sortByLine(QList<Finding>& findings);

/// Untranslated, for machines.
QString keyOf(Severity severity);
Text nameOf(Severity severity);

} // namespace bw
