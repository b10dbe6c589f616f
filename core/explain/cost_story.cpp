// SPDX-License-Identifier: GPL-3.0-or-later
#include "explain/cost_story.h"

namespace bw {
namespace {

Text figureOr(std::optional<double> value)
{
    return value ? Text::number(*value, *value >= 1000 ? 0 : 2) : Text(QString("?"));
}

Text termLine(const Charge::Term& term, const Allocation& held)
{
    const ChargeRule& rule = held.partition->charge;
    const Text result = Text::number(term.bundles, 3);
    switch (term.resource) {
    case Resource::Cores:
        return Text::tr("Cores: %1 ÷ %2 = %3")
            .arg(Text::integer(held.cores->value()), Text::number(*rule.bundleCores), result);
    case Resource::Memory:
        return Text::tr("Memory: %1 ÷ %2 = %3").arg(*held.memory, *rule.bundleMemory, result);
    case Resource::Gpus:
        return Text::tr("GPUs: %1 ÷ %2 = %3")
            .arg(Text::number(held.gpus->real() * held.gpuShare(), 3), Text::number(*rule.bundleGpus), result);
    }
    return {};
}

std::vector<Text> arithmeticOf(const Quote& quote)
{
    const auto& [request, held, charge] = quote;
    std::vector<Text> lines;
    if (!charge.bundles || charge.rate == 0) {
        return lines;
    }
    for (const Charge::Term& term : charge.terms) {
        lines.push_back(termLine(term, held));
    }
    // What costs nothing an hour costs nothing with no time limit either.
    if (charge.amount && held.time) {
        const Text product =
            Text::joined({Text::number(*charge.bundles, 3),
                          charge.rate != 1 ? Text::tr("%1 (the rate)").arg(Text::number(charge.rate, 5)) : Text(),
                          Text::tr("%1 h").arg(Text::number(inHours(*held.time), 3)),
                          request.array ? Text::tr("%Ln task(s)", nullptr, request.runs()) : Text()},
                         " × ");
        const Text pattern = charge.terms.size() == 1 ? Text::tr("Charge: %1 = %2")
                             : charge.setBy           ? Text::tr("The largest: %1 = %2")
                             : held.partition->charge.adds(false)
                                 ? Text::tr("Their sum: %1 = %2")
                                 : Text::tr("The GPUs and the larger of the others: %1 = %2");
        lines.push_back(pattern.arg(product, figureOr(charge.amount)));
    }
    return lines;
}

Text headroomOf(const Quote& quote, const Profile& profile)
{
    const Headroom free = freeHeadroom(quote, profile);
    const Allocation& held = quote.allocation;
    const bool hasMemory = free.memory >= Memory(256);
    if (free.cores.isZero() && !hasMemory) {
        const bool isKnown = quote.charge.setBy && held.node->cores && held.fits()
                             && held.partition->charge.certainty != ChargeRule::Certainty::Estimate;
        return isKnown ? Text::tr("Nothing more can be had at this charge.") : Text();
    }
    if (!hasMemory) {
        return (profile.allocation.memoryWithCores
                    ? Text::tr("At no extra charge, the job could have up to %1.")
                    : Text::tr("At no extra charge, the job could have up to %1, with the same memory in all."))
            .arg(*held.cores + free.cores);
    }
    return free.cores.isZero()
               ? Text::tr("At no extra charge, the job could have up to %1 of memory.").arg(*held.memory + free.memory)
               : Text::tr("At no extra charge, the job could have up to %1 and %2 of memory.")
                     .arg(*held.cores + free.cores, *held.memory + free.memory);
}

Figure amountOf(const Quote& quote)
{
    const Charge& charge = quote.charge;
    if (!charge.amount && charge.perHour) {
        return {figureOr(charge.perHour), charge.unit->nameFor(charge.perHour), Text::tr("for each hour it runs")};
    }
    const Text money =
        charge.amount && charge.unit->price
            ? Text::tr("about %1 %2").arg(Text::number(*charge.amount * *charge.unit->price, 0), charge.unit->currency)
            : Text();
    const Text bound = !charge.amount        ? Text::tr("unknown without the node's size")
                       : quote.request.array ? Text::tr("at most, for the whole array")
                                             : Text::tr("at most, if it runs to its limit");
    return {figureOr(charge.amount), charge.unit->nameFor(charge.amount), Text::joined({bound, money}, " · ")};
}

} // namespace

Text reasonForCharge(const Quote& quote)
{
    const auto& [request, held, charge] = quote;
    if (charge.rate == 0) {
        return Text::tr("This partition is not charged.");
    }
    if (!charge.setBy) {
        return {};
    }
    if (held.padding == Allocation::Padding::Exclusive || held.padding == Allocation::Padding::WholeNodes) {
        return Text::tr("Whole nodes are held, and set the charge.");
    }
    return charge.setBy == Resource::Cores    ? Text::tr("Cores set the charge.")
           : charge.setBy == Resource::Memory ? Text::tr("Memory sets the charge.")
                                              : Text::tr("GPUs set the charge.");
}

Text chargeSentence(const Quote& quote)
{
    const Charge& charge = quote.charge;
    if (!charge.amount || charge.rate == 0) {
        return reasonForCharge(quote);
    }
    const Text pattern = charge.isEstimate() ? Text::tr("The charge, in %1, is estimated at %2 at most.")
                                             : Text::tr("The charge, in %1, is %2 at most.");
    return Text::joined({pattern.arg(charge.unit->name, figureOr(charge.amount)), reasonForCharge(quote)});
}

Text describeNode(const NodeClass& node, const GpuType* gpuType)
{
    Text gpus;
    if (node.hasGpus() && gpuType != nullptr && gpuType->instanceOf.isEmpty()) {
        gpus = Text::joined({node.gpus ? Text::integer(node.gpus->value()) : Text(), gpuType->label}, " × ");
    } else if (node.gpus > Gpus(0)) {
        gpus = *node.gpus;
    }
    return Text::joined({node.cores ? Text(*node.cores) : Text(), node.memory ? Text(*node.memory) : Text(), gpus},
                        ", ");
}

CostStory tellCost(const Quote& quote, const Profile& profile)
{
    const Charge& charge = quote.charge;
    const Text coreNote = !charge.coreEquivalents            ? Text::tr("unknown")
                          : charge.coreEquivalentsAreCharged ? Text::tr("charged")
                                                             : Text::tr("kept from others");
    const Text included = charge.includedMebibytesPerCore
                              ? Text::tr("a core comes with %1").arg(Text::mebibytes(*charge.includedMebibytesPerCore))
                              : Text();
    CostStory story{
        .coreEquivalents = {figureOr(charge.coreEquivalents),
                            Text::tr("core-equivalent(s)", nullptr, charge.coreEquivalents == 1 ? 1 : 2), coreNote},
        .memoryPerCore = {charge.mebibytesPerCore ? Text::mebibytes(*charge.mebibytesPerCore) : figureOr({}),
                          Text::tr("memory per core"), charge.mebibytesPerCore ? included : Text::tr("unknown")},
        .gpuHours = {figureOr(charge.gpuHours), Text::tr("GPU hour(s)", nullptr, charge.gpuHours == 1 ? 1 : 2),
                     !charge.gpuHours      ? Text::tr("unknown")
                     : charge.gpuHours > 0 ? Text::tr("at most")
                                           : Text()},
        .amount = amountOf(quote),
        .reason = reasonForCharge(quote),
        .arithmetic = arithmeticOf(quote),
        .headroom = headroomOf(quote, profile),
        .assumptions = {charge.assumptions.begin(), charge.assumptions.end()},
        .isEstimate = charge.isEstimate(),
    };
    if (!quote.allocation.node->note.isEmpty()) {
        story.assumptions.push_back(quote.allocation.node->note);
    }
    return story;
}

QList<NodeShare> nodeShares(const Quote& quote)
{
    const Allocation& held = quote.allocation;
    const ChargeRule& rule = held.partition->charge;
    const NodeClass& node = *held.node;
    const double nodes = held.nodes.real();
    const double bundles = quote.charge.setBy ? *quote.charge.bundles : 0;
    const Text outOf = Text::tr("%1 of %2");
    QList<NodeShare> shares;
    if (node.cores && held.cores) {
        const double asked = held.askedCores.real() / nodes;
        shares.append({Resource::Cores, Text::tr("Cores"),
                       outOf.arg(Text::number(held.cores->real() / nodes, 1), Text::integer(node.cores->value())),
                       node.cores->real(), asked,
                       std::max(held.cores->real(), bundles * rule.bundleCores.value_or(0)) / nodes});
    }
    if (node.memory && held.memory) {
        const double asked = held.memory->real() / nodes;
        shares.append({Resource::Memory, Text::tr("Memory"), outOf.arg(Text::mebibytes(asked), *node.memory),
                       node.memory->real(), asked,
                       std::max(asked, bundles * rule.bundleMemory.value_or(Memory()).real() / nodes)});
    }
    if (node.gpus > Gpus(0)) {
        const double asked = held.asked.gpus.real() * held.gpuShare() / nodes;
        shares.append({Resource::Gpus, Text::tr("GPUs"),
                       outOf.arg(Text::number(asked), Text::integer(node.gpus->value())), node.gpus->real(), asked,
                       std::max(asked, bundles * rule.bundleGpus.value_or(0) / nodes)});
    }
    return shares;
}

QList<Comparison> compareCosts(const Quote& before, const Quote& after, const Profile& profile)
{
    const CostStory old = tellCost(before, profile);
    const CostStory mended = tellCost(after, profile);
    QList<Comparison> rows;
    if (before.charge.coreEquivalents && after.charge.coreEquivalents) {
        rows.append({old.coreEquivalents.label, old.coreEquivalents.value, mended.coreEquivalents.value});
    }
    if (before.charge.mebibytesPerCore || after.charge.mebibytesPerCore) {
        rows.append({old.memoryPerCore.label, old.memoryPerCore.value, mended.memoryPerCore.value});
    }
    if (before.charge.gpuHours > 0 || after.charge.gpuHours > 0) {
        rows.append({Text::tr("%1, at most").arg(Text::tr("GPU hour(s)", nullptr, 2)), old.gpuHours.value,
                     mended.gpuHours.value});
    }
    const bool hasAmounts = before.charge.amount && after.charge.amount;
    const Text unit = before.charge.unit->id == after.charge.unit->id
                          ? before.charge.unit->name
                          : Text::joined({before.charge.unit->name, after.charge.unit->name}, " → ");
    rows.append({(hasAmounts ? Text::tr("%1, at most") : Text::tr("%1, for each hour")).arg(unit),
                 figureOr(hasAmounts ? before.charge.amount : before.charge.perHour),
                 figureOr(hasAmounts ? after.charge.amount : after.charge.perHour), after.charge.isEstimate()});
    return rows;
}

Text describeMending(const Comparison& charge)
{
    return charge.before.toString() == charge.after.toString()
               ? Text::tr("The script is mended. Its charge stays the same.")
               : Text::tr("The script is mended. The charge goes from %1 to %2 (%3).")
                     .arg(charge.before, charge.after, charge.label);
}

} // namespace bw
