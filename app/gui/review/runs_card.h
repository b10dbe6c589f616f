// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"
#include "ledger/ledger.h"

namespace bw::gui {

class HistogramChart;
class SpeedUpChart;

/// Several runs of one script at a glance: the speed-up of a scaling test, else the spread of their memory and time.
class RunsCard : public Card
{
public:
    RunsCard();
    /// Hides itself where the runs are too few to show either.
    void present(const QList<Job>& runs, const ProfilePointer& profile);

private:
    Label* m_title = new Label({}, Label::Role::Strong);
    Label* m_note = new Label({}, Label::Role::Hint);
    SpeedUpChart* m_speedUp;
    QWidget* m_spread = nullptr;
    QList<std::pair<HistogramChart*, Label*>> m_histograms;
};

} // namespace bw::gui
