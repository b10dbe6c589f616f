// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"
#include "ledger/budgets.h"

namespace bw::gui {

/// A card for each project and type of hours: used against allocated, the script's share, and each member's use.
class BudgetView : public QWidget
{
public:
    BudgetView();
    void present(const QList<Budget>& budgets, const Analysis* script);

private:
    QBoxLayout* m_cards = column({});
};

} // namespace bw::gui
