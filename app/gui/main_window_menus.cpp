// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/panels.h"
#include "gui/common/rich_view.h"
#include "gui/common/settings.h"
#include "gui/common/theme.h"
#include "gui/editor/script_page.h"
#include "gui/help/glossary_dialog.h"
#include "gui/help/help_pages.h"
#include "gui/main_window.h"
#include "gui/review/review_page.h"
#include "gui/sites/profile_view.h"
#include "gui/wizard/wizard.h"
#include "remake/recipe.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QFileDialog>
#include <QMenuBar>
#include <QTabWidget>

namespace bw::gui {
namespace {

QMenu* addMenu(QWidget* parent, QMenu* menu, const Text& title)
{
    keepCurrent(parent, [menu, title] { menu->setTitle(title.toString()); });
    return menu;
}

/// Some platforms bind nothing to a standard key.
QList<QKeySequence> keysFor(QKeySequence::StandardKey key, const QKeySequence& fallback = {})
{
    const QList<QKeySequence> keys = QKeySequence::keyBindings(key);
    return keys.isEmpty() ? QList{fallback} : keys;
}

void fillRecentFiles(QMenu* menu, MainWindow* window)
{
    menu->clear();
    const QStringList paths = Settings().recentFiles();
    for (const QString& path : paths) {
        menu->addAction(QString(path).replace(u'&', "&&"), window, [window, path] { window->openFiles({path}); });
    }
    menu->addSeparator();
    menu->addAction(Text::tr("Clear this list").toString(), [] {
        Settings().clearRecentFiles();
    })->setEnabled(!paths.isEmpty());
}

} // namespace

void MainWindow::makeMenus()
{
    makeFileMenu();
    makeEditMenu();
    QMenu* tools = addMenu(this, menuBar()->addMenu(QString()), Text::tr("&Tools"));
    addCommand(tools, "actionCompare", withEllipsis(Text::tr("Compare GPUs and clusters")), {},
               [this] { compareSites(); });
    addCommand(tools, "actionMove", withEllipsis(Text::tr("Move to another cluster")), {}, [this] { moveTo({}); });
    addCommand(tools, "actionAddSite", withEllipsis(Text::tr("Add your own cluster")), {}, [this] { addSite({}); });
    tools->addSeparator();
    for (const Recipe& recipe : allRecipes()) {
        addCommand(tools, "actionNew-" + recipe.id, withEllipsis(recipe.title), {},
                   [this, id = recipe.id] { showNewScripts(id); });
    }
    makeViewMenu();
    makeHelpMenu();
}

void MainWindow::makeFileMenu()
{
    QMenu* file = addMenu(this, menuBar()->addMenu(QString()), Text::tr("&File"));
    addCommand(file, "actionNew", Text::tr("&New empty script"), keysFor(QKeySequence::New), [this] {
        if (m_file.mayDiscard()) {
            m_file.adopt({}, m_document.profile());
            showTab(ScriptTab);
            scriptPage()->setFocus();
        }
    });
    addCommand(file, "actionOpen", Text::tr("&Open a script or job data…"), keysFor(QKeySequence::Open),
               [this] { chooseFiles(); });
    addCommand(file, "actionOpenFolder", Text::tr("Open a &folder of job data…"), {}, [this] { chooseFolder(); });
    addCommand(file, "actionOpenWorkshop", Text::tr("Open a workshop…"), {}, [this] { chooseFolder(); });
    QMenu* recent = addMenu(this, file->addMenu(QString()), Text::tr("Open &recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentFiles(recent, this); });
    file->addSeparator();
    const auto isInWizard = [this] { return m_tabs->currentIndex() == WizardTab; };
    QAction* save = addCommand(file, "actionSave", Text::tr("&Save"), keysFor(QKeySequence::Save),
                               [=, this] { isInWizard() ? m_wizard->requestSave() : void(m_file.save()); });
    QAction* saveAs = addCommand(file, "actionSaveAs", Text::tr("Save &as…"),
                                 keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
                                 [=, this] { isInWizard() ? m_wizard->requestSave() : void(m_file.saveAs()); });
    // A lesson's script is kept by itself, and the open script is out of sight there.
    connect(m_tabs, &QTabWidget::currentChanged, this, [save, saveAs](int tab) {
        save->setEnabled(tab != LessonsTab);
        saveAs->setEnabled(tab != LessonsTab);
    });
    addCommand(file, "actionHandout", Text::tr("Save a handout to print…"), keysFor(QKeySequence::Print),
               [this] { saveHandout(); });
    file->addSeparator();
    addCommand(file, "actionQuit", Text::tr("&Quit"), keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q),
               [this] { close(); });
}

void MainWindow::makeEditMenu()
{
    QMenu* edit = addMenu(this, menuBar()->addMenu(QString()), Text::tr("&Edit"));
    QAction* undo =
        addCommand(edit, "actionUndo", Text::tr("&Undo"), keysFor(QKeySequence::Undo), [this] { m_undo.undo(); });
    QAction* redo =
        addCommand(edit, "actionRedo", Text::tr("&Redo"), keysFor(QKeySequence::Redo), [this] { m_undo.redo(); });
    connect(&m_undo, &QUndoGroup::canUndoChanged, undo, &QAction::setEnabled);
    connect(&m_undo, &QUndoGroup::canRedoChanged, redo, &QAction::setEnabled);
    undo->setEnabled(false);
    redo->setEnabled(false);
    edit->addSeparator();
    // A text field that has the focus takes the shortcut for itself.
    addCommand(edit, "actionPaste", Text::tr("&Paste a script or job data"), keysFor(QKeySequence::Paste),
               [this] { openText(QGuiApplication::clipboard()->text().toUtf8()); });
    addCommand(edit, "actionFind", Text::tr("&Find…"), keysFor(QKeySequence::Find), [this] {
        showTab(ScriptTab);
        scriptPage()->find();
    });
    addCommand(edit, "actionSafeFixes", Text::tr("Apply all safe fixes"), {Qt::CTRL | Qt::SHIFT | Qt::Key_F}, [this] {
        showTab(ScriptTab);
        scriptPage()->applySafeFixes();
    });
}

void MainWindow::makeViewMenu()
{
    QMenu* view = addMenu(this, menuBar()->addMenu(QString()), Text::tr("&View"));
    addCommand(view, "actionWizard", Text::tr("Wizard"), {Qt::Key_F6}, [this] { showTab(WizardTab); });
    addCommand(view, "actionScript", Text::tr("Script"), {Qt::Key_F7}, [this] { showTab(ScriptTab); });
    addCommand(view, "actionReview", Text::tr("Review"), {Qt::Key_F8}, [this] { showTab(ReviewTab); });
    addCommand(view, "actionLessons", Text::tr("Lessons"), {Qt::Key_F9}, [this] { showTab(LessonsTab); });
    view->addSeparator();
    constexpr double step = 1.1;
    addCommand(view, "actionPresent", Text::tr("Presentation mode"), {Qt::Key_F11}, [this](bool isOn) {
        setPresenting(isOn);
    })->setCheckable(true);
    addCommand(view, "actionLarger", Text::tr("Larger text"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
               [] { theme::setTextScale(theme::textScale() * step); });
    addCommand(view, "actionSmaller", Text::tr("Smaller text"), {Qt::CTRL | Qt::Key_Minus},
               [] { theme::setTextScale(theme::textScale() / step); });
    addCommand(view, "actionNormalSize", Text::tr("Normal size"), {Qt::CTRL | Qt::Key_0},
               [] { theme::setTextScale(1); });
}

void MainWindow::makeHelpMenu()
{
    QMenu* help = addMenu(this, menuBar()->addMenu(QString()), Text::tr("&Help"));
    addCommand(help, "actionGuide", Text::tr("User guide"), {Qt::Key_F1}, [this] { showUserGuide(this); });
    addCommand(help, "actionGlossary", Text::tr("Glossary"), {Qt::Key_F2},
               [this] { (new GlossaryDialog(this))->open(); });
    addCommand(help, "actionDataHelp", Text::tr("How do I get my data?"), {}, [this] { reviewPage()->showDataHelp(); });
    QMenu* examples = addMenu(this, help->addMenu(QString()), Text::tr("Synthetic examples"));
    for (const auto& [input, title] : ReviewPage::examples()) {
        addCommand(examples, "actionExample-" + QFileInfo(input.path).baseName(), title, {},
                   [this, example = input] { openJobData({example}, false); });
    }
    addCommand(help, "actionRules", Text::tr("This cluster's rules and sources"), {}, [this] {
        showProfileDialog(m_tabs->currentIndex() == WizardTab ? m_wizard->result().profile : m_document.profile(),
                          this);
    });
    addCommand(help, "actionAbout", Text::tr("&About Batchwright"), {}, [this] { showAbout(this); });
}

} // namespace bw::gui
