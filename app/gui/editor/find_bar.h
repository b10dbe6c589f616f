// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTextDocument>
#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace bw::gui {

class Label;

/// Finds text in the editor as it is typed, and wraps round at either end.
class FindBar : public QWidget
{
public:
    explicit FindBar(QPlainTextEdit* editor);
    void open();

private:
    void search(QTextDocument::FindFlags direction, bool staysOnMatch);

    QPlainTextEdit* m_editor;
    QLineEdit* m_text;
    Label* m_missing;
};

} // namespace bw::gui
