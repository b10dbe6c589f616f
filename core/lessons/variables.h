// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/analysis.h"

#include <QHash>
#include <QSet>

namespace bw {

/// The shell variables of a script, as far as they can be worked out without running it.
class Variables
{
public:
    /// Starts with those that Slurm sets.
    Variables(const Quote& quote, std::optional<qint64> arrayIndex);

    /// Takes the assignments, exports and unsets of a command that runs no program. What it may not assign is unknown.
    void follow(const Command& command, bool isCertain);
    void set(const QByteArray& name, const std::optional<QByteArray>& value) { m_values[name] = value; }

    /// Absent where it holds anything but variables, defaults, nproc and plain arithmetic.
    std::optional<QByteArray> valueOf(const Word& word) const;
    /// What the program of this command finds in its environment; empty where it is not there.
    std::optional<QByteArray> seenBy(const Command& command, const QByteArray& name) const;

private:
    std::optional<qint64> calculate(const QString& expression) const;

    QHash<QByteArray, std::optional<QByteArray>> m_values;
    QSet<QByteArray> m_exported;
    QByteArray m_cpusOnNode;
};

} // namespace bw
