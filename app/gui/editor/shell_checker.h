// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/document/script_document.h"

#include <QProcess>
#include <QTimer>

namespace bw::gui {

/// Runs ShellCheck, where it is installed, once typing pauses. Nothing ever waits for it.
class ShellChecker : public QObject
{
    Q_OBJECT
public:
    ShellChecker(const ScriptDocument& document, QObject* parent);
    ~ShellChecker() override;

    /// Empty while the script differs from the one that was checked.
    QList<Finding> findings() const;

signals:
    void finished();

private:
    void start();

    const ScriptDocument& m_document;
    QString m_program;
    QTimer m_pause;
    QProcess m_process;
    QByteArray m_checked;
    QList<Finding> m_findings;
};

} // namespace bw::gui
