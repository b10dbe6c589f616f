// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "profile/profile.h"

namespace bw {

constexpr int profileFormat = 1;

/// Strict: a mistake is reported with its file, line and key. The only other files read are built-in ones.
Result<ProfilePointer> loadProfile(const QByteArray& yaml, const QString& fileName);
/// Only what a built-in profile is recognised by, from the keys that it writes on one line each.
Profile identityOfBuiltIn(const QByteArray& yaml);
/// By its first keys; the loader has the last word.
bool looksLikeProfile(const QByteArray& bytes);

} // namespace bw
