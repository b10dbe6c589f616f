// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/document/script_document.h"

#include <QWidget>

class QPushButton;

namespace bw::gui {

class CostPanel;
class ExplainedView;
class FindBar;
class FindingsList;
class Label;
class ScriptEditor;
class ShellChecker;

/// The editor, with what the line does, the findings and the cost around it.
class ScriptPage : public QWidget
{
    Q_OBJECT
public:
    explicit ScriptPage(ScriptDocument& document);

    ScriptEditor* editor() const { return m_editor; }
    void applySafeFixes();
    void find();

signals:
    void mended(const bw::Text& summary);

private:
    void refresh();
    void showFindings();
    void followCursor();
    void updateFixButtons();
    void previewFix();

    ScriptDocument& m_document;
    Label* m_summary;
    ScriptEditor* m_editor;
    ExplainedView* m_explained;
    FindingsList* m_findings;
    QPushButton* m_previewButton;
    QPushButton* m_safeFixesButton;
    CostPanel* m_cost;
    FindBar* m_findBar;
    QPushButton* m_explainAll = nullptr;
    ShellChecker* m_shellChecker;
};

} // namespace bw::gui
