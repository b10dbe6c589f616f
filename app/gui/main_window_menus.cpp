// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/panels.h"
#include "gui/common/rich_view.h"
#include "gui/common/settings.h"
#include "gui/common/theme.h"
#include "gui/editor/script_page.h"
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

template <typename Slot>
QAction* addCommand(QMenu* menu, const QString& name, const Text& text, const QList<QKeySequence>& keys, Slot slot)
{
    QAction* action = menu->addAction(QString());
    action->setObjectName(name);
    action->setShortcuts(keys);
    keepCurrent(menu->parentWidget(), [action, text] { action->setText(text.toString()); });
    QObject::connect(action, &QAction::triggered, action, std::move(slot));
    return action;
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
    addCommand(file, "actionOpenFolder", Text::tr("Open a &folder of job data…"), {}, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this); !folder.isEmpty()) {
            openFiles({folder});
        }
    });
    QMenu* recent = addMenu(this, file->addMenu(QString()), Text::tr("Open &recent"));
    recent->setObjectName("recentFiles");
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentFiles(recent, this); });
    file->addSeparator();
    const auto isInWizard = [this] { return m_tabs->currentIndex() == WizardTab; };
    addCommand(file, "actionSave", Text::tr("&Save"), keysFor(QKeySequence::Save),
               [=, this] { isInWizard() ? m_wizard->requestSave() : void(m_file.save()); });
    addCommand(file, "actionSaveAs", Text::tr("Save &as…"),
               keysFor(QKeySequence::SaveAs, Qt::CTRL | Qt::SHIFT | Qt::Key_S),
               [=, this] { isInWizard() ? m_wizard->requestSave() : void(m_file.saveAs()); });
    file->addSeparator();
    addCommand(file, "actionQuit", Text::tr("&Quit"), keysFor(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q),
               [this] { close(); });

    QMenu* edit = addMenu(this, menuBar()->addMenu(QString()), Text::tr("&Edit"));
    QUndoStack* stack = &m_document.undoStack();
    QAction* undo =
        addCommand(edit, "actionUndo", Text::tr("&Undo"), keysFor(QKeySequence::Undo), [stack] { stack->undo(); });
    QAction* redo =
        addCommand(edit, "actionRedo", Text::tr("&Redo"), keysFor(QKeySequence::Redo), [stack] { stack->redo(); });
    const auto enableHistory = [=] {
        undo->setEnabled(stack->canUndo() && !isInWizard());
        redo->setEnabled(stack->canRedo() && !isInWizard());
    };
    connect(stack, &QUndoStack::canUndoChanged, this, enableHistory);
    connect(stack, &QUndoStack::canRedoChanged, this, enableHistory);
    connect(m_tabs, &QTabWidget::currentChanged, this, enableHistory);
    enableHistory();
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

    QMenu* tools = addMenu(this, menuBar()->addMenu(QString()), Text::tr("&Tools"));
    addCommand(tools, "actionCompare", Text::tr("%1…").arg(Text::tr("Compare GPUs and clusters")), {},
               [this] { compareSites(); });
    addCommand(tools, "actionMove", Text::tr("%1…").arg(Text::tr("Move to another cluster")), {},
               [this] { moveTo({}); });
    addCommand(tools, "actionAddSite", Text::tr("%1…").arg(Text::tr("Add your own cluster")), {},
               [this] { addSite({}); });
    tools->addSeparator();
    for (const Recipe& recipe : allRecipes()) {
        addCommand(tools, "actionNew-" + recipe.id, Text::tr("%1…").arg(recipe.title), {},
                   [this, id = recipe.id] { showNewScripts(id); });
    }

    QMenu* view = addMenu(this, menuBar()->addMenu(QString()), Text::tr("&View"));
    addCommand(view, "actionWizard", Text::tr("Wizard"), {Qt::Key_F6}, [this] { showTab(WizardTab); });
    addCommand(view, "actionScript", Text::tr("Script"), {Qt::Key_F7}, [this] { showTab(ScriptTab); });
    addCommand(view, "actionReview", Text::tr("Review"), {Qt::Key_F8}, [this] { showTab(ReviewTab); });

    QMenu* help = addMenu(this, menuBar()->addMenu(QString()), Text::tr("&Help"));
    addCommand(help, "actionDataHelp", Text::tr("How do I get my data?"), {}, [this] { reviewPage()->showDataHelp(); });
    addCommand(help, "actionRules", Text::tr("This cluster's rules and sources"), {}, [=, this] {
        showProfileDialog(isInWizard() ? m_wizard->result().profile : m_document.profile(), this);
    });
    addCommand(help, "actionAbout", Text::tr("&About Batchwright"), {}, [this] { showAbout(); });
}

void MainWindow::showAbout()
{
    auto* text = named(new RichView, "about", Text::tr("About"));
    text->present([] {
        return "<h2>Batchwright " BATCHWRIGHT_VERSION "</h2><p>"
               + escaped(Text::tr("Writes, explains, prices and mends Slurm job scripts. It never runs a script and "
                                  "never uses the network. Free software under the GNU GPL, version 3 or later."))
               + "</p><p>"
               + escaped(
                   Text::tr("The French and Korean texts were written by a language model; corrections are welcome."))
               + "</p>";
    });
    (new Dialog(Text::tr("About"), column({text}), {36, 18}, this))->open();
}

} // namespace bw::gui
