// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "gui/document/script_document.h"

#include <QFileSystemWatcher>

class QWidget;

namespace bw::gui {

/// Why these bytes cannot go into the editor; empty where they can.
Text whyNotEditable(const QByteArray& bytes, const QString& name);

/// Ties the document to a file: opening, saving, and asking before work is lost.
class ScriptFile : public QObject
{
    Q_OBJECT
public:
    ScriptFile(ScriptDocument& document, QWidget* window);

    const QString& path() const { return m_path; }
    QString displayName() const;

    /// Replaces the document. With no path it counts as unsaved.
    void adopt(const QByteArray& bytes, const ProfilePointer& profile, const QString& path = {});
    /// Unsaved work on a file, which held what this checksum is of when the work began.
    void resume(const QByteArray& bytes, const ProfilePointer& profile, const QString& path,
                const QByteArray& checksum);
    const QByteArray& checksumOnDisk() const { return m_checksum; }
    /// Takes what is on disk now, as one undo step.
    void reload();
    /// False where the user gave up, or saving failed.
    bool save();
    bool saveAs();
    bool mayDiscard();

signals:
    void pathChanged();
    void saved();
    void changedOnDisk();
    void failed(const bw::Text& reason);

private:
    bool saveTo(const QString& path);
    void track(const QString& path, const QByteArray& checksum);
    bool hasChangedOnDisk() const;

    ScriptDocument& m_document;
    QWidget* m_window;
    QString m_path;
    QByteArray m_checksum; ///< Of the file as we last read or wrote it.
    QFileSystemWatcher m_watcher;
};

} // namespace bw::gui
