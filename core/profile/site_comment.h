// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "profile/profile.h"

// A --comment of the form "key=value;key=value", which some sites require.
namespace bw {

/// With each field's default where the answers have no value for it. Empty where the site wants no such comment.
QString composeComment(const QMap<QString, QString>& answers, const Profile& profile);

/// The fields that hold one of the site's values, or a former one, which comes back as today's.
/// A lone word counts for the field that knows it.
QMap<QString, QString> readComment(const QString& comment, const Profile& profile);

} // namespace bw
