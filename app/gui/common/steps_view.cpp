// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/steps_view.h"

#include "gui/common/theme.h"

#include <QClipboard>
#include <QGuiApplication>

namespace bw::gui {

StepsView::StepsView()
{
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        QGuiApplication::clipboard()->setText(m_steps.value(link.path().toInt()).command);
        emit copied();
    });
}

void StepsView::showSteps(const QList<Step>& steps, bool areNumbered)
{
    m_steps = steps;
    present([steps, areNumbered] {
        QString markup =
            "<p>"
            + escaped(
                Text::tr("Type these in a terminal, with your own values in place of JOBID, or of USER before an @."))
            + "</p><table width='100%' cellspacing='0' cellpadding='7'>";
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const QString& command = steps[index].command;
            // A long list of fields may wrap after any comma, and a script shows only its first line.
            const QString shown = escaped(command.contains(u'\n') ? command.section(u'\n', 0, 0) + " …" : command)
                                      .replace(u',', areNumbered ? "," : ",&#8203;");
            markup +=
                QString(index % 2 == 0 ? "<tr bgcolor='" + theme::tint(theme::quietText(), 0.08).name() + "'>" : "<tr>")
                + "<td width='38%'>" + (areNumbered ? QString::number(index + 1) + ". " : QString())
                + escaped(steps[index].purpose) + "</td><td class='code'>" + shown
                + "</td><td align='right'><nobr><a href='step:" + QString::number(index) + "'>"
                + escaped(Text::tr("Copy")) + "</a></nobr></td></tr>";
        }
        return markup + "</table>";
    });
}

} // namespace bw::gui
