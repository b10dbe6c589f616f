// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/finding.h"
#include "gui/common/panels.h"

class QCheckBox;

namespace bw::gui {

/// One finding about a run: how sure it is, its evidence, and what can be done.
class FindingCard : public Card
{
    Q_OBJECT
public:
    FindingCard(const Finding& finding, bool isTicked);
    /// Absent unless it has one, and it is ticked.
    std::optional<Fix> tickedFix() const;

signals:
    void ticked(bool isTicked);
    void chartRequested();
    void recipeRequested();

private:
    std::optional<Fix> m_fix;
    QCheckBox* m_tick = nullptr;
};

} // namespace bw::gui
