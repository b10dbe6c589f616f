// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace bw {

/// The one candidate that the word most likely misspells, or nothing where there is none or a tie.
QString closestSpelling(const QString& word, const QStringList& candidates);

} // namespace bw
