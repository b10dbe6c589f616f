// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/main_window.h"

#include "base/files.h"
#include "base/language.h"
#include "gui/common/inputs.h"
#include "gui/common/panels.h"
#include "gui/common/settings.h"
#include "gui/common/theme.h"
#include "gui/editor/script_editor.h"
#include "gui/editor/script_page.h"
#include "gui/review/review_page.h"
#include "gui/wizard/wizard.h"
#include "profile/library.h"
#include "usage/reader.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QStatusBar>
#include <QTabWidget>

namespace bw::gui {
namespace {

ProfilePointer startingProfile(const ProfilePointer& given)
{
    const QString remembered = Settings().profileId();
    return given ? given : remembered.isEmpty() ? genericProfile() : findProfile(remembered).value_or(genericProfile());
}

QByteArray clipboardBytes()
{
    return QGuiApplication::clipboard()->text().toUtf8();
}

} // namespace

MainWindow::MainWindow(const ProfilePointer& profile)
    : m_givenProfile(profile)
    , m_document(startingProfile(profile))
    , m_file(m_document, this)
    , m_tabs(new QTabWidget)
    , m_notice(new Notice)
    , m_wizard(new Wizard(m_document.profile()))
{
    m_tabs->setObjectName("tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_wizard, {});
    m_tabs->addTab(holding(column({})), {});
    m_tabs->addTab(holding(column({})), {});
    m_tabs->setCornerWidget(makeCorner());
    QBoxLayout* noticeRow = row({m_notice});
    noticeRow->setContentsMargins(theme::gap + 4, 0, theme::gap + 4, theme::gap);
    QBoxLayout* content = column({{m_tabs, 1}, noticeRow});
    content->setSpacing(0);
    setCentralWidget(holding(content));
    makeMenus();
    connectWizard();

    const auto showTitle = [this] {
        setWindowTitle(m_document.isEmpty() && m_file.path().isEmpty() ? "Batchwright[*]"
                                                                       : m_file.displayName() + "[*] — Batchwright");
        setWindowModified(m_document.isModified());
    };
    keepCurrent(this, [this] {
        m_tabs->setTabText(WizardTab, Text::tr("Wizard").toString());
        m_tabs->setTabText(ScriptTab, Text::tr("Script").toString());
        m_tabs->setTabText(ReviewTab, Text::tr("Review").toString());
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        m_notice->hide();
        showTab(static_cast<Tab>(tab));
    });
    connect(&m_document.undoStack(), &QUndoStack::cleanChanged, this, showTitle);
    connect(&m_document, &ScriptDocument::profileChanged, this, &MainWindow::showProfile);
    connect(&m_file, &ScriptFile::pathChanged, this, showTitle);
    connect(&m_file, &ScriptFile::failed, m_notice, &Notice::complain);
    connect(&m_file, &ScriptFile::saved, this,
            [this] { m_notice->confirm(Text::tr("Saved as %1.").arg(m_file.path())); });

    showTitle();
    setWindowIcon(theme::icon("batchwright"));
    setAcceptDrops(true);
    if (!restoreGeometry(Settings().geometry())) {
        resize(1240, 680);
    }
}

MainWindow::~MainWindow()
{
    // The pages refer to the document, which would otherwise go first.
    m_document.undoStack().disconnect();
    m_tabs->disconnect(this);
    delete takeCentralWidget();
}

QWidget* MainWindow::makeCorner()
{
    m_profileChoice = named(new ChoiceInput, "profileChoice", Text::tr("Cluster"));
    connect(m_profileChoice, &ChoiceInput::chosen, this, [this](const QString& id) {
        m_document.setProfile(id.isEmpty() ? m_givenProfile : *findProfile(id));
        Settings().setProfileId(m_document.profile()->id);
    });
    auto* language = named(new ChoiceInput, "language", Text::tr("Language"));
    keepCurrent(language, [language] {
        ChoiceInput::Choices choices;
        for (const Language& option : languages()) {
            choices.append({option.code, option.ownName});
        }
        language->present(choices, currentLanguage());
    });
    connect(language, &ChoiceInput::chosen, this, [](const QString& code) {
        setLanguage(code);
        Settings().setLanguage(code);
    });
    const auto labelled = [](const Text& text, QWidget* input) {
        auto* label = new Label(text);
        label->setWordWrap(false);
        label->setBuddy(input);
        QBoxLayout* pair = row({label, input});
        pair->setContentsMargins(theme::gap, 0, theme::gap, 2);
        return holding(pair);
    };
    QWidget* cluster = labelled(Text::tr("Cluster"), m_profileChoice);
    cluster->hide();
    return holding(row({cluster, labelled(Text::tr("Language"), language)}));
}

void MainWindow::connectWizard()
{
    connect(m_wizard, &Wizard::openRequested, this, &MainWindow::chooseFiles);
    connect(m_wizard, &Wizard::reviewRequested, this, [this] { showTab(ReviewTab); });
    connect(m_wizard, &Wizard::copied, this, [this] { m_notice->confirm(Text::tr("Copied.")); });
    connect(m_wizard, &Wizard::editRequested, this, [this] {
        if (takeWizardScript()) {
            showTab(ScriptTab);
        }
    });
    connect(m_wizard, &Wizard::saveRequested, this, [this] {
        if (takeWizardScript() && m_file.saveAs()) {
            m_wizard->noteSavedAs(m_file.displayName());
        }
    });
}

bool MainWindow::takeWizardScript()
{
    const Analysis& result = m_wizard->result();
    if (m_document.bytes() == result.script.bytes) {
        m_document.setProfile(result.profile);
        return true;
    }
    // The wizard's own earlier draft, untouched, is no loss.
    const bool isUntouchedDraft = m_file.path().isEmpty() && m_document.bytes() == m_wizardDraft;
    if (!isUntouchedDraft && !m_file.mayDiscard()) {
        return false;
    }
    m_file.adopt(m_wizardDraft = result.script.bytes, result.profile);
    return true;
}

ScriptPage* MainWindow::scriptPage()
{
    if (m_scriptPage == nullptr) {
        m_tabs->widget(ScriptTab)->layout()->addWidget(m_scriptPage = new ScriptPage(m_document));
        connect(m_scriptPage->editor(), &ScriptEditor::jobDataPasted, this, &MainWindow::openText);
        connect(m_scriptPage->editor(), &ScriptEditor::scriptPasted, this, &MainWindow::guessProfile);
    }
    return m_scriptPage;
}

ReviewPage* MainWindow::reviewPage()
{
    if (m_reviewPage == nullptr) {
        m_tabs->widget(ReviewTab)->layout()->addWidget(m_reviewPage = new ReviewPage(m_document));
        const auto paste = [this](bool addsToOthers) {
            openJobData(clipboardBytes(), Text::tr("The pasted text").toString(), addsToOthers);
        };
        connect(m_reviewPage, &ReviewPage::openRequested, this, &MainWindow::chooseFiles);
        connect(m_reviewPage, &ReviewPage::pasteRequested, this, [paste] { paste(false); });
        connect(m_reviewPage, &ReviewPage::pasteAnotherRequested, this, [paste] { paste(true); });
        connect(m_reviewPage, &ReviewPage::copied, this, [this] { m_notice->confirm(Text::tr("Copied.")); });
        connect(m_reviewPage, &ReviewPage::applied, this, [this](const Text& summary) {
            showTab(ScriptTab);
            m_notice->confirm(summary);
            m_notice->offer(Text::tr("Save"), [this] { m_file.save(); });
        });
    }
    return m_reviewPage;
}

void MainWindow::showTab(Tab tab)
{
    if (tab != WizardTab) {
        QWidget* page = tab == ScriptTab ? static_cast<QWidget*>(scriptPage()) : reviewPage();
        page->show();
        showProfile();
    }
    m_profileChoice->parentWidget()->setVisible(tab != WizardTab);
    m_tabs->setCurrentIndex(tab);
}

void MainWindow::showProfile()
{
    ChoiceInput::Choices choices;
    if (m_givenProfile && !builtInProfiles().contains(m_givenProfile)) {
        choices.append({{}, m_givenProfile->name});
    }
    const ProfilePointer& current =
        m_document.profile()->unsized ? m_document.profile()->unsized : m_document.profile();
    for (const ProfilePointer& profile : builtInProfiles()) {
        choices.append({profile->id, profile->name});
    }
    m_profileChoice->present(choices, builtInProfiles().contains(current) ? current->id : QString());
}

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
}

void MainWindow::guessProfile()
{
    if (const ProfilePointer evident = m_givenProfile ? nullptr : profileOfScript(m_document.bytes())) {
        m_document.setProfile(evident);
        m_notice->inform(Text::tr("This script seems written for %1, so it is checked and priced there. If not, choose "
                                  "another cluster at the top.")
                             .arg(evident->name));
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

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_file.mayDiscard());
    Settings().setGeometry(saveGeometry());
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
        paths << url.toString(QUrl::PreferLocalFile | QUrl::FullyDecoded);
    }
    paths.isEmpty() ? openText(event->mimeData()->text().toUtf8()) : openFiles(paths);
    event->acceptProposedAction();
}

} // namespace bw::gui
