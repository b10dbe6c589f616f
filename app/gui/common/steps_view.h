// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compose/next_steps.h"
#include "gui/common/rich_view.h"

namespace bw::gui {

/// Things to type, each with its purpose and a link that copies it.
class StepsView : public RichView
{
    Q_OBJECT
public:
    StepsView();
    void showSteps(const QList<Step>& steps, bool areNumbered);

signals:
    void copied();

private:
    QList<Step> m_steps;
};

} // namespace bw::gui
