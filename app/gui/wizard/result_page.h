// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/wizard/wizard_state.h"

#include <QTabWidget>

namespace bw::gui {

class ExplainedView;
class StepsView;

/// The explained script, and the commands to type next.
class ResultPage : public QTabWidget
{
    Q_OBJECT
public:
    explicit ResultPage(WizardState& state);

    /// Turns to the next steps, which use the file's name.
    void noteSavedAs(const QString& fileName);

signals:
    void copied();

private:
    void refresh();

    WizardState& m_state;
    QString m_fileName = "job.sh";
    ExplainedView* m_explained;
    StepsView* m_steps;
};

} // namespace bw::gui
