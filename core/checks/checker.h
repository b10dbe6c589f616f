// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "checks/check.h"

namespace bw {

const QList<Check>& allChecks();

/// In the order of their lines.
QList<Finding> checkScript(const Analysis& analysis);

/// Applies every fix up to this grade, checking again after each round, until nothing is left to mend.
QByteArray mendScript(const QByteArray& bytes, const ProfilePointer& profile, Grade boldest);

/// The safe fixes, and those of these findings.
QByteArray mendFindings(const QByteArray& bytes, const ProfilePointer& profile, const QStringList& ids);

/// Every fix, for a script that has been sized on measured use, which knows better than the text does: no fix may take
/// memory or time away, or raise the charge for an hour.
QByteArray mendSizedScript(const QByteArray& bytes, const ProfilePointer& profile);

} // namespace bw
