// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/review/budget_view.h"

#include "gui/charts/gauge_chart.h"
#include "gui/common/theme.h"

namespace bw::gui {

BudgetView::BudgetView()
{
    setObjectName("budgets");
    setLayout(column({scrolling(column({m_cards, filler}))}));
}

void BudgetView::present(const QList<Budget>& budgets, const Analysis* script)
{
    constexpr qsizetype mostCards = 60;
    constexpr qsizetype mostMembers = 200;
    clear(m_cards);
    for (const Budget& budget : budgets.mid(0, mostCards)) {
        auto* chart = new GaugeChart;
        chart->present(gaugeOf(budget));
        std::vector<Text> members;
        for (const Budget::Member& member : budget.members.mid(0, mostMembers)) {
            members.push_back(Text::tr("%1: %2").arg(member.login, describe(member, budget)));
        }
        QBoxLayout* content = column({new Label(titleOf(budget), Label::Role::Heading),
                                      new Label(Text::joined(describe(budget, script))), chart},
                                     theme::gap + 2);
        if (!members.empty()) {
            content->addWidget(new Label(Text::joined(members, "\n")));
        }
        m_cards->addWidget(new Card(content));
    }
    if (script == nullptr || std::ranges::none_of(budgets, [&](const Budget& budget) {
        return hoursTakenFrom(budget, *script).has_value();
    })) {
        m_cards->addWidget(new Label(script == nullptr
                                         ? Text::tr("Open a script to see its share of the hours that are left.")
                                         : Text::tr("The open script is not paid from any of these hours."),
                                     Label::Role::Hint));
    }
}

} // namespace bw::gui
