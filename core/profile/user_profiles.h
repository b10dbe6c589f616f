// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "profile/profile.h"

namespace bw {

/// The YAML files in the user's data folder, read when first asked for.
class UserProfiles
{
public:
    static UserProfiles& instance();
    static QString folder();

    QList<ProfilePointer> profiles() const;
    /// One for each file that is broken, with its line.
    const QList<Text>& problems() const { return m_problems; }
    /// Empty for a profile that is not the user's.
    QString pathOf(const QString& id) const;

    /// A file that has not changed keeps its profile, and one that has broken keeps its last good one.
    void reload();
    /// Under its id, in place of any profile of the user's with that id.
    Result<ProfilePointer> save(const QByteArray& yaml);

private:
    struct File {
        QByteArray bytes;
        ProfilePointer profile;
    };

    UserProfiles() { reload(); }

    QMap<QString, File> m_files;
    QList<Text> m_problems;
};

} // namespace bw
