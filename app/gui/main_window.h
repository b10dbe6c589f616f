// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/focus.h"
#include "gui/document/draft_store.h"
#include "gui/sites/profile_watcher.h"
#include "move/move.h"
#include "usage/reader.h"

#include <QMainWindow>
#include <QUndoGroup>

class QTabWidget;

namespace bw {
struct Workshop;
}

namespace bw::gui {

class ChoiceInput;
class LessonPage;
class Notice;
class ReviewPage;
class ScriptPage;
class Wizard;

/// Holds the four pages, and sends whatever the user opens, drops or pastes to the right one.
class MainWindow : public QMainWindow
{
    Q_OBJECT
public:
    /// A profile that is given is kept whatever the input names; null means the remembered one, or a guess.
    explicit MainWindow(const ProfilePointer& profile = {});
    ~MainWindow() override;

    /// Scripts and job data, told apart by their content.
    void openFiles(const QStringList& paths, bool addsToOthers = false);
    ScriptDocument& document() { return m_document; }
    const Analysis& wizardResult() const;

protected:
    bool focusNextPrevChild(bool next) override { return moveFocus(this, next); }
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Tab { WizardTab, ScriptTab, ReviewTab, LessonsTab };

    QWidget* makeCorner();
    void makeMenus();
    void makeFileMenu();
    void makeEditMenu();
    void makeViewMenu();
    void makeHelpMenu();
    void connectWizard();
    /// These pages are built when first needed, which keeps the launch short.
    ScriptPage* scriptPage();
    ReviewPage* reviewPage();
    /// It turns to the workshop, if one is given.
    LessonPage* lessonPage(const Workshop* workshop = nullptr);
    void showTab(Tab tab);
    void showProfile();
    void showNewScripts(const QString& recipeId);

    /// The wizard's or the editor's. Where there is none, the user is told, and it is null.
    const Analysis* scriptAtHand();
    void addSite(const QString& text);
    void useProfile(const ProfilePointer& profile);
    void followUserProfiles();
    void showProfileProblems();
    void compareSites();
    void moveTo(const Destination& destination);

    void joinWorkshop(const QString& path);
    void saveHandout();
    void setPresenting(bool isOn);

    void chooseFolder();
    void chooseFiles(bool addsToOthers = false);
    void openScript(const QByteArray& bytes, const QString& path);
    void openText(const QByteArray& bytes);
    void openJobData(const QList<Input>& inputs, bool addsToOthers);
    void connectJobData();
    void offerAsScript(const QList<Input>& inputs, const Text& reason);
    void guessProfile();
    void offerDraft();
    bool takeWizardScript();

    ProfileWatcher m_profileWatcher;
    QList<ProfilePointer> m_knownProfiles; ///< The user's own, when last looked at.
    QList<ProfilePointer> m_listedProfiles;
    ProfilePointer m_givenProfile;
    QByteArray m_wizardDraft;
    std::vector<Text> m_openingProblems; ///< To be told once the job data that came with them has been read.
    Text m_clusterChange;
    Tab m_tabBeforeLoading = ReviewTab;
    QUndoGroup m_undo; ///< The script's stack and the lesson's.
    ScriptDocument m_document;
    ScriptFile m_file;
    DraftStore m_drafts;
    QTabWidget* m_tabs;
    Notice* m_notice;
    Notice* m_draftNotice;   ///< Stays until it is answered, whatever else is said.
    Notice* m_profileNotice; ///< Stays while a profile of the user's is broken.
    Wizard* m_wizard;
    ScriptPage* m_scriptPage = nullptr;
    ReviewPage* m_reviewPage = nullptr;
    LessonPage* m_lessonPage = nullptr;
    ChoiceInput* m_profileChoice = nullptr;
};

} // namespace bw::gui
