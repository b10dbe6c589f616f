// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/sites/profile_watcher.h"

#include "profile/user_profiles.h"

#include <QDir>

namespace bw::gui {

ProfileWatcher::ProfileWatcher()
{
    // An editor saves in several steps.
    m_settling.setInterval(std::chrono::milliseconds(150));
    m_settling.setSingleShot(true);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &ProfileWatcher::reloadNow);
    UserProfiles::instance().reload();
    watch();
}

void ProfileWatcher::reloadNow()
{
    UserProfiles::instance().reload();
    watch();
    emit reloaded();
}

void ProfileWatcher::watch()
{
    const QDir folder(UserProfiles::folder());
    if (!folder.mkpath(".")) {
        return;
    }
    // A file that was replaced is no longer watched.
    QStringList paths{folder.path()};
    std::ranges::transform(folder.entryInfoList({"*.yaml", "*.yml"}, QDir::Files), std::back_inserter(paths),
                           &QFileInfo::filePath);
    m_watcher.addPaths(paths);
}

} // namespace bw::gui
