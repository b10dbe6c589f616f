// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/settings.h"
#include "gui/main_window.h"
#include "gui/sites/compare_dialog.h"
#include "gui/sites/move_dialog.h"
#include "gui/sites/site_dialog.h"
#include "gui/wizard/wizard.h"
#include "profile/library.h"
#include "profile/user_profiles.h"

#include <QTabWidget>

// The user's own clusters, and a script's way from one cluster to another.
namespace bw::gui {

void MainWindow::addSite(const QString& text)
{
    auto* dialog = new SiteDialog(text, this);
    connect(dialog, &SiteDialog::saved, this, [this](const QString& id) {
        m_profileWatcher.reloadNow();
        useProfile(findProfile(id).value_or(m_document.profile()));
        m_notice->confirm(Text::tr("Saved as %1.").arg(UserProfiles::instance().pathOf(id)));
    });
    dialog->open();
}

void MainWindow::useProfile(const ProfilePointer& profile)
{
    Settings().setProfileId(profile->id);
    m_wizard->showProfiles(profile);
    m_document.setProfile(profile);
    showProfile();
}

void MainWindow::followUserProfiles()
{
    // One that was given as a file, or whose file has gone, stays in use.
    const auto latest = [this](const ProfilePointer& profile) {
        const ProfilePointer& plain = profile->unsized ? profile->unsized : profile;
        const bool isGivenFile = plain == m_givenProfile && !(m_knownProfiles + builtInProfiles()).contains(plain);
        const ProfilePointer found = isGivenFile ? plain : findProfile(plain->id).value_or(plain);
        return found == plain ? profile : found;
    };
    if (UserProfiles::instance().profiles() != m_knownProfiles) {
        const ProfilePointer ofScript = latest(m_document.profile());
        const ProfilePointer ofWizard = latest(m_wizard->result().profile);
        m_givenProfile = m_givenProfile ? latest(m_givenProfile) : nullptr;
        m_knownProfiles = UserProfiles::instance().profiles();
        m_wizard->showProfiles(ofWizard);
        m_document.setProfile(ofScript);
        showProfile();
    }
    showProfileProblems();
}

void MainWindow::showProfileProblems()
{
    const QList<Text> problems = UserProfiles::instance().problems().mid(0, 3);
    problems.isEmpty() ? m_profileNotice->hide()
                       : m_profileNotice->complain(Text::joined({problems.begin(), problems.end()}, "\n"));
}

const Analysis* MainWindow::scriptAtHand()
{
    if (m_tabs->currentIndex() == WizardTab) {
        return &m_wizard->result();
    }
    if (m_document.isEmpty()) {
        m_notice->inform(Text::tr("This works on your script, so open it first."));
        m_notice->offer(Text::tr("Open a script…"), [this] { chooseFiles(true); });
        return nullptr;
    }
    return &m_document.analysis();
}

void MainWindow::compareSites()
{
    if (const Analysis* script = scriptAtHand()) {
        auto* dialog = new CompareDialog(*script, this);
        connect(dialog, &CompareDialog::chosen, this, &MainWindow::moveTo);
        dialog->open();
    }
}

void MainWindow::moveTo(const Destination& destination)
{
    if (scriptAtHand() == nullptr || (m_tabs->currentIndex() == WizardTab && !takeWizardScript())) {
        return;
    }
    auto* dialog = new MoveDialog(m_document.analysis(), destination, this);
    connect(dialog, &MoveDialog::moved, this,
            [this](const QByteArray& bytes, const ProfilePointer& profile, const QList<Text>& toSettle) {
        m_document.moveTo(bytes, profile);
        showTab(ScriptTab);
        m_notice->inform(Text::joined({Text::tr("The script is now for %1.").arg(profile->name),
                                       Text::joined({toSettle.begin(), toSettle.end()})}));
    });
    dialog->open();
}

} // namespace bw::gui
