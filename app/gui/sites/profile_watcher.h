// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace bw::gui {

/// Reads the user's profiles again whenever one is saved, added or removed.
class ProfileWatcher : public QObject
{
    Q_OBJECT
public:
    ProfileWatcher();
    void reloadNow();

signals:
    void reloaded();

private:
    void watch();

    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace bw::gui
