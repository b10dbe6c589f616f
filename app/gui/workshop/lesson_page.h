// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"
#include "gui/common/settings.h"
#include "gui/document/script_document.h"
#include "lessons/trial.h"
#include "lessons/workshop.h"

#include <QTimer>

namespace bw::gui {

class BriefView;
class ChoiceInput;
class ScriptEditor;
class TrialView;

/// One lesson at a time: its brief, the real editor on a script of its own, and how that script runs in the model.
class LessonPage : public QWidget
{
    Q_OBJECT

public:
    explicit LessonPage(const Workshop& workshop);
    ~LessonPage() override;

    void teach(const Workshop& workshop);
    QUndoStack& undoStack() { return m_document.undoStack(); }
    void saveHandout(bool withAnswer);

signals:
    void workshopRequested();
    void failed(const bw::Text& reason);
    /// The problem is empty where it worked.
    void saved(const QString& path, const bw::Text& problem);

private:
    QLayout* makeHeader();
    QLayout* makeEditorColumn();
    const Lesson& lesson() const { return m_workshop.lessons[m_index]; }
    QString keyOf(const Lesson& some) const;
    void turnTo(qsizetype index);
    void tryIt();
    void showHint();
    void refresh();
    void showProgress();
    void keepProgress();

    Workshop m_workshop;
    qsizetype m_index = 0;
    LessonProgress m_progress;
    Trial m_first;
    std::optional<Trial> m_latest;
    ScriptDocument m_document;
    QTimer m_pause;

    ChoiceInput* m_choice = nullptr;
    Label* m_done = new Label({}, Label::Role::Hint);
    QPushButton* m_previous = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_ownLessons = nullptr;
    BriefView* m_brief;
    QPushButton* m_hint = nullptr;
    ScriptEditor* m_editor;
    Label* m_prompt = new Label({}, Label::Role::Hint);
    TrialView* m_trialView;
    QPushButton* m_goOn = nullptr;
};

} // namespace bw::gui
