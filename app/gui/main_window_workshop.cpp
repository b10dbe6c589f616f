// SPDX-License-Identifier: GPL-3.0-or-later
// Lessons, a trainer's folder, handouts and the projector.
#include "gui/common/file_dialog.h"
#include "gui/common/panels.h"
#include "gui/common/theme.h"
#include "gui/export/handout.h"
#include "gui/export/page.h"
#include "gui/main_window.h"
#include "gui/wizard/wizard.h"
#include "gui/workshop/lesson_page.h"

#include <QFileDialog>
#include <QScreen>
#include <QTabWidget>

namespace bw::gui {

LessonPage* MainWindow::lessonPage(const Workshop* workshop)
{
    if (m_lessonPage == nullptr) {
        m_lessonPage = new LessonPage(workshop != nullptr ? *workshop : builtInWorkshop());
        m_tabs->widget(LessonsTab)->layout()->addWidget(m_lessonPage);
        m_undo.addStack(&m_lessonPage->undoStack());
        connect(m_lessonPage, &LessonPage::workshopRequested, this, &MainWindow::chooseFolder);
        connect(m_lessonPage, &LessonPage::failed, m_notice, &Notice::complain);
        connect(m_lessonPage, &LessonPage::saved, m_notice, &Notice::reportSaving);
    } else if (workshop != nullptr) {
        m_lessonPage->teach(*workshop);
    }
    return m_lessonPage;
}

void MainWindow::chooseFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(this); !folder.isEmpty()) {
        openFiles({folder});
    }
}

void MainWindow::joinWorkshop(const QString& path)
{
    const auto workshop = openWorkshop(path);
    if (!workshop) {
        m_notice->complain(workshop.error());
        return;
    }
    Settings().addRecentFile(path);
    lessonPage(&*workshop);
    const ProfilePointer& profile = workshop->profile;
    if (profile) {
        // For this run only: its reservation would make jobs fail once the workshop is over.
        m_givenProfile = profile;
        m_wizard->showProfiles(profile);
    }
    showTab(LessonsTab);
    const QList<Text> problems = workshop->problems.mid(0, 3);
    if (!problems.isEmpty()) {
        m_notice->complain(Text::joined({problems.begin(), problems.end()}, "\n"));
    } else if (profile) {
        QStringList presets;
        for (const auto& [option, value] : profile->presets.asKeyValueRange()) {
            presets << spellOption(option, value, quotedForDirective);
        }
        m_notice->inform(
            Text::joined({Text::tr("The wizard now writes scripts for: %1.").arg(profile->name),
                          presets.isEmpty() ? Text() : Text::tr("It fills in: %1.").arg(Text::list(presets))}));
    }
}

void MainWindow::saveHandout()
{
    if (m_tabs->currentIndex() == LessonsTab) {
        lessonPage()->saveHandout(false);
        return;
    }
    const Analysis* script = scriptAtHand();
    const QString name = m_tabs->currentIndex() == WizardTab || m_file.path().isEmpty()
                             ? Text::tr("Job script").toString()
                             : m_file.displayName();
    if (const QString path = script != nullptr ? askWhereToSave(this, "handout", {"pdf", "html"}) : QString();
        !path.isEmpty()) {
        m_notice->reportSaving(
            path, problemOf(savePage([analysis = *script, name] { return handoutOfScript(analysis, name); }, path)));
    }
}

void MainWindow::setPresenting(bool isOn)
{
    // The text is as large as it can be while the screen holds every page.
    constexpr QSizeF roomInLines(theme::narrowestInLines, 38);
    const QSizeF lines = QSizeF(screen()->size()) * theme::textScale() / theme::lines(1);
    const double fitting = std::min(lines.width() / roomInLines.width(), lines.height() / roomInLines.height());
    theme::setTextScale(isOn ? std::max(fitting, 1.1) : 1);
    setWindowState(isOn ? windowState() | Qt::WindowFullScreen : windowState() & ~Qt::WindowFullScreen);
    isOn ? m_notice->inform(Text::tr("F11 ends the presentation mode.")) : m_notice->hide();
}

} // namespace bw::gui
