// SPDX-License-Identifier: GPL-3.0-or-later
#include "ledger/budgets.h"

#include "profile/library.h"

namespace bw {
namespace {

bool isPaidWith(const Partition& partition, const Budget& budget)
{
    return !partition.accountSuffix.isEmpty()
           && partition.accountSuffix.sliced(1).compare(budget.hourType, Qt::CaseInsensitive) == 0;
}

} // namespace

std::optional<double> hoursTakenFrom(const Budget& budget, const Analysis& script)
{
    // An account goes by the project's short name, and the report by its number, so they cannot be matched.
    return isPaidWith(*script.total.allocation.partition, budget) ? script.total.charge.amount : std::nullopt;
}

Text titleOf(const Budget& budget)
{
    return Text::tr("Project %1, %2 hours, until %3")
        .arg(budget.project, budget.hourType, budget.until.toString(Qt::ISODate));
}

Gauge gaugeOf(const Budget& budget)
{
    return {titleOf(budget), budget.used, budget.allocated, Text::tr("%1 h").arg(Text::number(budget.used)), false};
}

std::vector<Text> describe(const Budget& budget, const Analysis* script)
{
    const Text share =
        Text::tr("%1%").arg(Text::number(budget.allocated > 0 ? budget.used / budget.allocated * 100 : 100));
    std::vector<Text> sentences{
        budget.left() >= 0
            ? Text::tr("%1 h used of %2 h (%3); %4 h left.")
                  .arg(Text::number(budget.used), Text::number(budget.allocated), share, Text::number(budget.left()))
            : Text::tr("%1 h used of %2 h (%3); %4 h over.")
                  .arg(Text::number(budget.used), Text::number(budget.allocated), share, Text::number(-budget.left()))};
    if (budget.refunded > 0) {
        sentences.push_back(Text::tr("The report also shows %1 h refunded, which is not added to what is left.")
                                .arg(Text::number(budget.refunded)));
    }
    if (const auto hours = script != nullptr ? hoursTakenFrom(budget, *script) : std::nullopt) {
        const Text amount =
            script->total.charge.isEstimate() ? Text::tr("about %1").arg(Text::number(*hours)) : Text::number(*hours);
        sentences.push_back(*hours <= budget.left() && budget.left() > 0
                                ? Text::tr("The script takes at most %1 h, which is %2 of what is left.")
                                      .arg(amount, Text::percent(*hours / budget.left()))
                                : Text::tr("The script may take %1 h, which is more than is left.").arg(amount));
    }
    return sentences;
}

Text describe(const Budget::Member& member, const Budget& budget)
{
    return Text::tr("%1 h in %Ln job(s), %2 of the project's use", nullptr, member.jobs)
        .arg(Text::number(member.hours), Text::percent(budget.used > 0 ? member.hours / budget.used : 0));
}

ProfilePointer profileOfBudgets(const QList<Budget>& budgets)
{
    const auto paysAll = [&](const ProfilePointer& profile) {
        return std::ranges::all_of(budgets, [&](const Budget& budget) {
            return std::ranges::any_of(profile->partitions,
                                       [&](const Partition& partition) { return isPaidWith(partition, budget); });
        });
    };
    const QList<ProfilePointer> all = budgets.isEmpty() ? QList<ProfilePointer>() : allProfiles();
    return std::ranges::any_of(all, paysAll) ? *std::ranges::find_if(all, paysAll) : nullptr;
}

} // namespace bw
