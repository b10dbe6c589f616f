// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/document/script_file.h"

#include <QLockFile>
#include <QTimer>

#include <memory>

namespace bw::gui {

/// Keeps unsaved work in a file of its own, never the user's, so that it survives a crash.
/// Each window locks its draft, so only those of windows that are gone are offered back.
class DraftStore : public QObject
{
    Q_OBJECT

public:
    static constexpr int format = 1;

    struct Recovered {
        QByteArray bytes;
        QString profileId;
        QString path;
        QByteArray checksumOnDisk;
    };

    DraftStore(ScriptDocument& document, const ScriptFile& file);

    /// The newest draft that no running window holds. It stays on disk until dropRecovered().
    std::optional<Recovered> recover();
    void dropRecovered();
    /// Brings this window's draft up to date now.
    void write();
    /// For a window that closes in good order.
    void discard();

signals:
    /// Once, until writing works again.
    void failed(const bw::Text& reason);

private:
    bool m_isFailing = false;
    ScriptDocument& m_document;
    const ScriptFile& m_file;
    QString m_path;
    QLockFile m_lock;
    QTimer m_delay;
    QString m_recoveredPath;
    std::unique_ptr<QLockFile> m_recoveredLock;
};

} // namespace bw::gui
