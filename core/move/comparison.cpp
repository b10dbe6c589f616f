// SPDX-License-Identifier: GPL-3.0-or-later
#include "move/comparison.h"

#include "compose/questions.h"
#include "cost/limits.h"
#include "explain/cost_story.h"

namespace bw {

QList<const GpuType*> gpuTypesInService(const Profile& site)
{
    QList<const GpuType*> types;
    for (const GpuType& type : site.gpuTypes) {
        if (!type.withdrawn && std::ranges::any_of(site.partitions, [&](const Partition& partition) {
            return partition.use == Partition::Use::Batch && offersGpuType(partition, type);
        })) {
            types << &type;
        }
    }
    return types;
}

Text Alternative::describeWhy() const
{
    const QList<Text>& assumptions = quote.charge.assumptions;
    return !obstacle.isEmpty()
               ? obstacle
               : Text::joined(
                     {reasonForCharge(quote), Text::joined({assumptions.begin(), assumptions.end()}),
                      destination.gpuType != nullptr && assumptions.isEmpty() ? destination.gpuType->caveat : Text()});
}

Text Alternative::describeGpu() const
{
    const GpuType* type = destination.gpuType;
    return type == nullptr ? Text() : type->label;
}

Text Alternative::describeHeld() const
{
    const Allocation& held = quote.allocation;
    return Text::joined({held.nodes > Nodes(1) ? Text(held.nodes) : Text(), held.cores ? Text(*held.cores) : Text(),
                         held.memory ? Text(*held.memory) : Text(), held.gpus > Gpus(0) ? Text(*held.gpus) : Text()},
                        ", ");
}

Text Alternative::describeCharge() const
{
    const Charge& charge = quote.charge;
    const auto figure = charge.amount ? charge.amount : charge.perHour;
    const Text amount = !figure               ? QString("?")
                        : charge.isEstimate() ? Text::tr("about %1").arg(Text::number(*figure))
                                              : Text::number(*figure);
    return Text::joined({amount, charge.amount ? charge.unit->nameFor(figure)
                                               : Text::tr("%1, for each hour").arg(charge.unit->nameFor(figure))});
}

QList<Alternative> alternativesTo(const Analysis& script, const QList<ProfilePointer>& sites)
{
    QList<ProfilePointer> others = sites;
    others.removeIf([&](const ProfilePointer& site) {
        return site->id == script.profile->id || !site->retired.isEmpty()
               || site->findUnit(script.total.charge.unit->id) == nullptr;
    });
    QList<Alternative> rows;
    for (const ProfilePointer& site : QList{script.profile} + others) {
        const QList<const GpuType*> types =
            script.total.request.wantsGpus() ? gpuTypesInService(*site) : QList<const GpuType*>();
        for (const GpuType* type : types.isEmpty() ? QList<const GpuType*>{nullptr} : types) {
            Alternative row{.destination = {site, type},
                            .isCurrent =
                                site == script.profile && (type == nullptr || type == script.total.allocation.gpuType)};
            row.quote = row.isCurrent ? script.total : requestAt(row.destination, script);
            row.obstacle = breaches(row.quote, *site).value(0).message;
            if (site == script.profile || row.quote.charge.unit->id == script.total.charge.unit->id) {
                rows << row;
            }
        }
    }
    return rows;
}

} // namespace bw
