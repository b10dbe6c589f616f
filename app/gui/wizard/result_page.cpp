// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/wizard/result_page.h"

#include "compose/next_steps.h"
#include "gui/common/theme.h"
#include "gui/common/translated.h"
#include "gui/editor/explained_view.h"

#include <QClipboard>
#include <QGuiApplication>

namespace bw::gui {
namespace {

QString stepsMarkup(const QList<Step>& steps)
{
    QString markup =
        "<p>"
        + escaped(Text::tr("Type these in a terminal, with your own values in place of USER, JOBID and the like."))
        + "</p><table width='100%' cellspacing='0' cellpadding='7'>";
    for (qsizetype index = 0; index < steps.size(); ++index) {
        markup +=
            QString(index % 2 == 0 ? "<tr bgcolor='" + theme::tint(theme::quietText(), 0.08).name() + "'>" : "<tr>")
            + "<td width='38%'>" + QString::number(index + 1) + ". " + escaped(steps[index].purpose)
            + "</td><td class='code'>" + escaped(steps[index].command) + "</td><td align='right'><nobr><a href='step:"
            + QString::number(index) + "'>" + escaped(Text::tr("Copy")) + "</a></nobr></td></tr>";
    }
    return markup + "</table>";
}

} // namespace

ResultPage::ResultPage(WizardState& state)
    : m_state(state)
    , m_explained(new ExplainedView)
    , m_steps(named(new RichView, "nextSteps", Text::tr("What to type next")))
{
    setObjectName("result");
    setDocumentMode(true);
    addTab(m_explained, {});
    addTab(m_steps, {});
    keepCurrent(this, [this] {
        setTabText(0, Text::tr("Line by line").toString());
        setTabText(1, Text::tr("What to type next").toString());
    });
    connect(m_steps, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        QGuiApplication::clipboard()->setText(
            nextSteps(m_state.analysis(), m_fileName).value(link.path().toInt()).command);
        emit copied();
    });
    connect(&state, &WizardState::changed, this, &ResultPage::refresh);
    refresh();
}

void ResultPage::noteSavedAs(const QString& fileName)
{
    m_fileName = fileName;
    refresh();
    setCurrentWidget(m_steps);
}

void ResultPage::refresh()
{
    m_explained->explain(m_state.analysis());
    m_steps->present([this] { return stepsMarkup(nextSteps(m_state.analysis(), m_fileName)); });
}

} // namespace bw::gui
