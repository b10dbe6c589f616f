// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "profile/profile.h"

namespace bw {

/// Sites in service by name, then retired ones, then the generic profile.
const QList<ProfilePointer>& builtInProfiles();
ProfilePointer genericProfile();

/// The user's own, then the built-in ones whose id they do not take.
QList<ProfilePointer> allProfiles();

/// An id among those, or the path of a YAML file.
Result<ProfilePointer> findProfile(const QString& idOrPath);

/// The site that a report or a script evidently comes from; null where none does, or several.
ProfilePointer profileOfCluster(const QString& clusterName);
ProfilePointer profileOfScript(const QByteArray& script);

} // namespace bw
