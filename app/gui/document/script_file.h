// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "gui/document/script_document.h"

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
    /// False where the user gave up, or saving failed.
    bool save();
    bool saveAs();
    bool mayDiscard();

signals:
    void pathChanged();
    void saved();
    void failed(const bw::Text& reason);

private:
    bool saveTo(const QString& path);

    ScriptDocument& m_document;
    QWidget* m_window;
    QString m_path;
};

} // namespace bw::gui
