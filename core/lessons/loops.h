// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "lessons/variables.h"

namespace bw {

struct ForLoop {
    qsizetype position = 0; ///< Of its header.
    QByteArray variable;
    QString list;

    /// Absent where they depend on files or commands, or are more than so many.
    std::optional<QByteArrayList> values(const Variables& variables, qint64 most) const;
    bool operator==(const ForLoop&) const = default;
};

/// Absent unless a for loop is the only block that is open at this command.
std::optional<ForLoop> loopAround(const Script& script, const Command& command);

} // namespace bw
