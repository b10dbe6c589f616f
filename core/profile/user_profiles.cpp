// SPDX-License-Identifier: GPL-3.0-or-later
#include "profile/user_profiles.h"

#include "base/files.h"
#include "profile/loader.h"

#include <QDir>
#include <QStandardPaths>

namespace bw {

UserProfiles& UserProfiles::instance()
{
    static UserProfiles only;
    return only;
}

QString UserProfiles::folder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/batchwright/profiles";
}

QList<ProfilePointer> UserProfiles::profiles() const
{
    QList<ProfilePointer> all;
    std::ranges::transform(m_files, std::back_inserter(all), &File::profile);
    return all;
}

QString UserProfiles::pathOf(const QString& id) const
{
    const auto found = std::ranges::find_if(m_files, [&](const File& file) { return file.profile->id == id; });
    return found == m_files.end() ? QString() : found.key();
}

void UserProfiles::reload()
{
    const QMap<QString, File> former = std::exchange(m_files, {});
    m_problems.clear();
    for (const QFileInfo& entry : QDir(folder()).entryInfoList({"*.yaml", "*.yml"}, QDir::Files, QDir::Name)) {
        const QString path = entry.filePath();
        File file = former.value(path);
        const auto bytes = entry.isFile() ? readFile(path) : failure(Text::tr("%1 is not an ordinary file.").arg(path));
        if (!file.profile || bytes.value_or(QByteArray()) != file.bytes) {
            const auto loaded = bytes.and_then([&](const QByteArray& yaml) { return loadProfile(yaml, path); });
            loaded ? void(file = {*bytes, *loaded}) : m_problems.append(loaded.error());
        }
        if (const QString rival = file.profile ? pathOf(file.profile->id) : QString(); !rival.isEmpty()) {
            m_problems << Text::tr("%1 has the same id as %2, and is left out.").arg(path, rival);
        } else if (file.profile) {
            m_files[path] = file;
        }
    }
}

Result<ProfilePointer> UserProfiles::save(const QByteArray& yaml)
{
    return loadProfile(yaml, Text::tr("The profile").toString()).and_then([&](const ProfilePointer& profile) {
        QString path = pathOf(profile->id);
        // A file of that name may be another profile, or a broken one that is being mended.
        for (int number = 1; path.isEmpty(); ++number) {
            const QString free =
                folder() + u'/' + profile->id + (number > 1 ? QString("-%1").arg(number) : QString()) + ".yaml";
            path = QFile::exists(free) ? QString() : free;
        }
        QDir().mkpath(folder());
        return saveFile(path, yaml).map([&] {
            reload();
            return m_files.value(path, {{}, profile}).profile;
        });
    });
}

} // namespace bw
