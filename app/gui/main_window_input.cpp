// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "gui/common/settings.h"
#include "gui/editor/script_page.h"
#include "gui/main_window.h"
#include "gui/review/review_page.h"
#include "profile/library.h"
#include "script/text_view.h"
#include "usage/reader.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QTabWidget>

// Whatever is opened, dropped, pasted or recovered, and the page that it goes to.
namespace bw::gui {

void MainWindow::chooseFiles()
{
    openFiles(QFileDialog::getOpenFileNames(this, Text::tr("Open a script or job data").toString(),
                                            QFileInfo(Settings().recentFiles().value(0)).path()));
}

void MainWindow::openFiles(const QStringList& paths)
{
    QList<std::pair<QString, QByteArray>> scripts;
    QList<std::pair<QString, QByteArray>> reports;
    std::vector<Text> problems;
    for (const QString& path : paths) {
        const auto bytes = QFileInfo(path).isFile() || QFileInfo(path).isDir() || !QFileInfo::exists(path)
                               ? readFile(path)
                               : failure(Text::tr("%1 is not an ordinary file.").arg(path));
        if (!bytes) {
            problems.push_back(bytes.error());
        } else if (isJobData(*bytes)) {
            reports.append({path, *bytes});
        } else if (const Text reason = whyNotEditable(*bytes, path); !reason.isEmpty() || !scripts.isEmpty()) {
            problems.push_back(
                reason.isEmpty() ? Text::tr("One script is open at a time, so %1 was left out.").arg(path) : reason);
        } else {
            scripts.append({path, *bytes});
        }
    }
    for (const auto& [path, bytes] : scripts) {
        openScript(bytes, path);
    }
    for (qsizetype index = 0; index < reports.size(); ++index) {
        openJobData(reports[index].second, reports[index].first, index > 0);
        Settings().addRecentFile(reports[index].first);
    }
    if (!problems.empty()) {
        m_notice->complain(Text::joined(problems, "\n"));
    }
}

void MainWindow::openScript(const QByteArray& bytes, const QString& path)
{
    if (!m_file.mayDiscard()) {
        return;
    }
    // A script that is opened beside a report is the one that the report is about.
    const bool isForReview = m_tabs->currentIndex() == ReviewTab && !reviewPage()->jobs().isEmpty();
    m_file.adopt(bytes, m_document.profile(), path);
    if (!path.isEmpty()) {
        Settings().addRecentFile(path);
    }
    m_notice->hide();
    if (!isForReview) {
        showTab(ScriptTab);
        scriptPage()->setFocus();
    }
    if (!isForReview || !profileOfCluster(reviewPage()->jobs().first().cluster)) {
        guessProfile();
    }
    if (TextView(bytes).invalidBytes() > 0) {
        m_notice->add(Text::tr("Some of its text is not UTF-8, and shows as �. Those bytes are kept as they are, "
                               "unless you edit or move them."));
    }
}

void MainWindow::offerDraft()
{
    const auto draft = m_drafts.recover();
    if (!draft) {
        return;
    }
    m_draftNotice->inform(Text::tr("Batchwright closed with unsaved work on %1.")
                              .arg(draft->path.isEmpty() ? m_file.displayName() : draft->path));
    m_draftNotice->offer(Text::tr("Restore"), [this, draft] {
        if (!m_file.mayDiscard()) {
            m_draftNotice->show();
            return;
        }
        m_file.resume(draft->bytes,
                      m_givenProfile ? m_givenProfile : findProfile(draft->profileId).value_or(m_document.profile()),
                      draft->path, draft->checksumOnDisk);
        m_drafts.write();
        m_drafts.dropRecovered();
        showTab(ScriptTab);
    });
    m_draftNotice->offer(Text::tr("Discard"), [this] {
        m_drafts.dropRecovered();
        offerDraft();
    });
}

void MainWindow::guessProfile()
{
    if (const ProfilePointer evident = m_givenProfile ? nullptr : profileOfScript(m_document.bytes())) {
        m_document.setProfile(evident);
        m_notice->inform(Text::tr("This script seems written for %1, so it is checked and priced there. If not, choose "
                                  "another cluster at the top.")
                             .arg(evident->name));
    } else if (!m_givenProfile) {
        m_notice->inform(Text::tr("Nothing in this script names its cluster, so it is checked as for: %1. You can "
                                  "choose another at the top.")
                             .arg(m_document.profile()->name));
    }
}

void MainWindow::openText(const QByteArray& bytes)
{
    if (m_tabs->currentIndex() == ReviewTab ? !bytes.startsWith("#!") : isJobData(bytes)) {
        openJobData(bytes, Text::tr("The pasted text").toString(), false);
    } else if (const Text reason = whyNotEditable(bytes, Text::tr("The pasted text").toString()); !reason.isEmpty()) {
        m_notice->complain(reason);
    } else if (!bytes.trimmed().isEmpty()) {
        openScript(bytes, {});
    }
}

void MainWindow::openJobData(const QByteArray& bytes, const QString& name, bool addsToOthers)
{
    const auto usage = readUsage(bytes, name);
    if (!usage) {
        m_notice->complain(usage.error());
        return;
    }
    QList<Job> jobs = addsToOthers ? reviewPage()->jobs() : QList<Job>();
    mergeJobs(jobs, usage->jobs);
    const QString& cluster = usage->jobs.first().cluster;
    const ProfilePointer named = m_givenProfile ? nullptr : profileOfCluster(cluster);
    const bool isForeign = !m_givenProfile && !named && !cluster.isEmpty() && m_document.isEmpty();
    const bool overridesScript = named && !m_document.isEmpty() && named->id != m_document.profile()->id;
    if (named ? named->id != m_document.profile()->id : isForeign) {
        m_document.setProfile(named ? named : genericProfile());
    }
    reviewPage()->setJobs(jobs);
    showTab(ReviewTab);
    m_notice->hide();
    if (!usage->notices.isEmpty()) {
        m_notice->complain(Text::joined(
            {usage->notices.begin(), usage->notices.begin() + std::min<qsizetype>(usage->notices.size(), 3)}, "\n"));
    } else if (overridesScript) {
        m_notice->inform(Text::tr("The report comes from %1, so that is now the cluster.").arg(named->name));
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths << (url.isLocalFile() ? url.toLocalFile() : url.toString());
    }
    paths.isEmpty() ? openText(event->mimeData()->text().toUtf8()) : openFiles(paths);
    event->acceptProposedAction();
}

} // namespace bw::gui
