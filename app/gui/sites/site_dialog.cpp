// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/sites/site_dialog.h"

#include "base/files.h"
#include "gui/common/theme.h"
#include "gui/sites/profile_view.h"
#include "import/importer.h"
#include "profile/library.h"
#include "profile/loader.h"
#include "profile/user_profiles.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace bw::gui {
namespace {

QPlainTextEdit* plainEditor(const QString& name, const Text& label)
{
    auto* editor = named(new QPlainTextEdit, name, label);
    editor->setFont(theme::codeFont());
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setTabChangesFocus(true);
    return editor;
}

} // namespace

SiteDialog::SiteDialog(const QString& text, QWidget* parent)
    : Dialog(Text::tr("Add your own cluster"), nullptr, {76, 40}, parent)
    , m_name(named(new QLineEdit, "siteName", Text::tr("Name")))
    , m_pasted(plainEditor("siteOutput", Text::tr("What the cluster printed")))
    , m_yaml(plainEditor("siteYaml", Text::tr("The file")))
    , m_story(named(new RichView, "siteStory", Text::tr("The profile")))
    , m_save(button("saveSite", Text::tr("Save and use"), [this] { save(); }))
    , m_share(button("shareSite", Text::tr("Save a copy to share…"), [this] { saveCopy(); }))
{
    auto* tabs = named(new QTabWidget, "siteTabs", Text::tr("The profile"));
    tabs->addTab(m_story, Text::tr("The profile").toString());
    tabs->addTab(m_yaml, Text::tr("The file").toString());
    m_problem->setObjectName("siteProblem");
    QBoxLayout* panes = row(
        {{m_source = holding(makeSource()), 1},
         {column({new Label(Text::tr("Read it before you use it"), Label::Role::Heading), {tabs, 1}, m_problem}), 1}});
    panes->setSpacing(theme::margin);
    setContent(column({{panes, 1}, m_notice}), {m_share, m_save});
    connect(m_pasted, &QPlainTextEdit::textChanged, this, &SiteDialog::import);
    connect(m_name, &QLineEdit::textEdited, this, &SiteDialog::import);
    connect(m_yaml, &QPlainTextEdit::textChanged, this, &SiteDialog::review);
    review();
    take(text);
    m_pasted->setFocus();
}

QLayout* SiteDialog::makeSource()
{
    auto* command = new Label(commandToDescribeACluster());

    command->setFont(theme::codeFont());

    m_name->setPlaceholderText(Text::tr("The cluster's own, if left empty").toString());
    const auto copy = [this] {
        QGuiApplication::clipboard()->setText(commandToDescribeACluster());
        m_notice->confirm(Text::tr("Copied."));
    };
    return column({new Label(Text::tr("Run this on the cluster, and paste all that it prints"), Label::Role::Heading),
                   row({{command, 1}, button("copySiteCommand", Text::tr("Copy"), copy)}),
                   {m_pasted, 1},
                   row({{labelled(Text::tr("Name"), m_name), 1},
                        button("openSiteFile", Text::tr("Open a slurm.conf or a profile…"), [this] { openFile(); })})});
}

void SiteDialog::take(const QString& text)
{
    const bool isProfile = looksLikeProfile(text.toUtf8());
    m_source->setVisible(!isProfile);
    if (isProfile) {
        m_yaml->setPlainText(text);
    } else if (!text.isEmpty()) {
        m_pasted->setPlainText((m_pasted->toPlainText() + "\n\n" + text).trimmed());
    }
}

void SiteDialog::import()
{
    const QString text = m_pasted->toPlainText();
    const auto yaml = looksLikeProfile(text.toUtf8()) ? text.toUtf8() : importProfile(text, m_name->text());
    m_yaml->setPlainText(QString::fromUtf8(yaml.value_or(QByteArray())));
    if (!yaml && !text.trimmed().isEmpty()) {
        m_problem->sayOrHide(yaml.error());
    }
}

void SiteDialog::review()
{
    const QByteArray yaml = m_yaml->toPlainText().toUtf8();
    const auto profile = loadProfile(yaml, Text::tr("The file").toString());
    const bool takesAnId = profile && std::ranges::count(allProfiles(), (*profile)->id, &Profile::id) > 0;
    m_problem->sayOrHide(takesAnId ? Text::tr("It will take the place of the profile “%1”.").arg((*profile)->id)
                         : profile || yaml.isEmpty() ? Text()
                                                     : profile.error());
    m_story->present([shown = profile.value_or(nullptr)] {
        return shown
                   ? profileMarkup(*shown)
                   : "<p class='quiet'>" + escaped(Text::tr("Its nodes, limits and charges will show here.")) + "</p>";
    });
    m_save->setEnabled(profile.has_value());
    m_share->setEnabled(profile.has_value());
}

void SiteDialog::openFile()
{
    if (const QString path = QFileDialog::getOpenFileName(this, Text::tr("Open a slurm.conf or a profile…").toString());
        !path.isEmpty()) {
        const auto bytes = readFile(path);
        bytes ? take(decodeText(*bytes)) : m_notice->complain(bytes.error());
    }
}

void SiteDialog::save()
{
    const auto profile = UserProfiles::instance().save(m_yaml->toPlainText().toUtf8());
    if (!profile) {
        m_notice->complain(profile.error());
        return;
    }
    emit saved((*profile)->id);
    accept();
}

void SiteDialog::saveCopy()
{
    const QByteArray yaml = m_yaml->toPlainText().toUtf8();
    if (const QString path = QFileDialog::getSaveFileName(this, Text::tr("Save a copy to share…").toString(),
                                                          (*loadProfile(yaml, {}))->id + ".yaml");
        !path.isEmpty()) {
        const auto outcome = saveFile(path, yaml);
        outcome ? m_notice->confirm(Text::tr("Saved as %1.").arg(path)) : m_notice->complain(outcome.error());
    }
}

} // namespace bw::gui
