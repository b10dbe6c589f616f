// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/document/script_document.h"

#include <QCompleter>

class QPlainTextEdit;
class QStringListModel;

namespace bw::gui {

/// Offers options, the site's values and Slurm's variables as they are typed, and on Ctrl+Space.
class Completer : public QCompleter
{
public:
    Completer(QPlainTextEdit* editor, const ScriptDocument& document);

    /// Whether the key is for the list of candidates, and not for the editor.
    bool takes(const QKeyEvent* key) const;
    void followKey(const QKeyEvent* key);

private:
    void offer();
    void insert(const QString& candidate);

    QPlainTextEdit* m_editor;
    const ScriptDocument& m_document;
    QStringListModel* m_candidates;
    qsizetype m_typedLength = 0;
};

} // namespace bw::gui
