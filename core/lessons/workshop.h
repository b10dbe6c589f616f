// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "lessons/lesson.h"

namespace bw {

/// Lessons in teaching order, with the profile that a trainer handed out beside them.
struct Workshop {
    QString name; ///< The folder's; empty for the built-in lessons.
    QList<Lesson> lessons;
    ProfilePointer profile; ///< Null where there is none.
    QList<Text> problems;   ///< Files that were left out, and lessons that cannot be taught as they are.
};

const Workshop& builtInWorkshop();
/// A lesson, or a folder with a lesson or a profile in it.
bool isWorkshop(const QString& path);
/// A folder, or one lesson with the profile that lies beside it. A folder with no lessons gets the built-in ones.
Result<Workshop> openWorkshop(const QString& path);

} // namespace bw
