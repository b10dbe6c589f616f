// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

// For a file that gives no job data: what it seems to be, and what to do instead.
namespace bw {

/// Empty for text.
Text describeBinary(const QByteArray& firstBytes, const QString& asText);

/// Whether it is some program's output, and no script.
bool isUnreadableData(const QString& opening);

/// The hint is from a reader that knew the format and could not use it; the notices are of bad lines.
Text describeUnread(const QString& name, const QString& opening, const Text& hint, const QList<Text>& notices);

} // namespace bw
