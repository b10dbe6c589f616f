// SPDX-License-Identifier: GPL-3.0-or-later
#include "compose/questions.h"
#include "mend/relocation.h"
#include "mend/solver.h"
#include "move/move.h"
#include "profile/library.h"
#include "profile/site_comment.h"

namespace bw {
namespace {

struct Place {
    const Partition* partition;
    const GpuType* gpuType;
};

/// Lower is nearer to the GPU that the job has.
std::tuple<bool, bool, bool, double> distanceBetween(const GpuType* own, const GpuType* other)
{
    if (own == nullptr || other == nullptr) {
        return {false, other != nullptr && other->share < 1, false, 0};
    }
    const bool isSmaller = own->memory && other->memory && *other->memory < *own->memory;
    const bool isSameModel = other->label.section(u' ', 0, 0) == own->label.section(u' ', 0, 0);
    // A whole GPU stays whole, since only measured use can show that a part would do.
    return {isSmaller || (own->share == 1 && other->share < 1), own->share < 1 && other->share == 1, !isSameModel,
            own->share < 1 ? other->share : 0};
}

QList<Place> placesAt(const Destination& destination, const Analysis& script)
{
    const Profile& site = *destination.profile;
    const Answers kind{.type = script.script.isCommandLine ? TaskType::Interactive : TaskType::Array,
                       .withGpu = script.total.request.wantsGpus()};
    QList<Place> places;
    for (const Partition* partition : suitablePartitions(kind, site)) {
        if (partition->use == Partition::Use::Special) {
            continue;
        }
        const qsizetype before = places.size();
        for (const GpuType& type : site.gpuTypes) {
            if (!type.withdrawn && offersGpuType(*partition, type)) {
                places.append({partition, &type});
            }
        }
        if (places.size() == before) {
            places.append({partition, nullptr});
        }
    }
    const GpuType* own = script.total.allocation.gpuType;
    places.removeIf([&](const Place& place) {
        const bool isUnusual = place.gpuType != nullptr && !place.gpuType->caveat.isEmpty()
                               && (own == nullptr || own->name != place.gpuType->name);
        return destination.gpuType != nullptr ? place.gpuType != destination.gpuType : isUnusual;
    });
    std::stable_sort(places.begin(), places.end(), [&](const Place& a, const Place& b) {
        return distanceBetween(own, a.gpuType) < distanceBetween(own, b.gpuType);
    });
    return places;
}

/// Without the words that mean something only where the script comes from, and with those that its new site wants.
Request inWordsOf(const Destination& destination, const Analysis& script)
{
    const Profile& from = *script.profile;
    const Profile& to = *destination.profile;
    Request request = script.total.request;
    QString account =
        destination.account.isEmpty() && sharesAccounts(from, to) ? request.word(Option::Account) : destination.account;
    if (const QString& suffix = script.total.allocation.partition->accountSuffix;
        !suffix.isEmpty() && account.endsWith(suffix)) {
        account.chop(suffix.size());
    }
    const bool staysAtHome = from.id == to.id;
    const QString comment = to.questions.commentFields.isEmpty() && from.questions.commentFields.isEmpty()
                                ? request.word(Option::Comment)
                                : composeComment(readComment(request.word(Option::Comment), to), to);
    for (const auto& [option, value] :
         {std::pair(Option::Account, account.isEmpty() ? to.presets.value(Option::Account) : account),
          std::pair(Option::Reservation,
                    staysAtHome ? request.word(Option::Reservation) : to.presets.value(Option::Reservation)),
          std::pair(Option::Comment, comment),
          std::pair(Option::Licenses, staysAtHome ? request.word(Option::Licenses) : QString())}) {
        value.isEmpty() ? void(request.words.remove(option)) : void(request.words[option] = value);
    }
    if (script.total.allocation.node->threadsPerCore > 1 && !staysAtHome) {
        request.words.remove(Option::Hint);
        request.words.remove(Option::ThreadsPerCore);
    }
    return request;
}

Quote quoteAt(const Place& place, Request request, const Analysis& script, const Profile& site, bool repacks)
{
    const Allocation& held = script.total.allocation;
    const NodeClass& node = place.partition->nodes.first();
    const Conventions& conventions = site.conventions;
    const bool staysAtHome = script.profile->id == site.id;
    Wish wish{.coresPerTask = held.askedCores.per(held.asked.tasks), .compactLayout = repacks};
    if (!staysAtHome || place.partition != held.partition) {
        request = relocated(request, *place.partition);
    }
    // "A whole node" and "all its memory" meant that site's sizes.
    if (request.isExclusive() && held.cores && !staysAtHome) {
        request.words.remove(Option::Exclusive);
        wish.coresPerTask =
            request.cpusPerTask || held.asked.tasks > Tasks(1) ? *wish.coresPerTask : held.cores->per(held.asked.tasks);
    }
    if (node.threadsPerCore > 1 && !staysAtHome) {
        request.words[Option::Hint] = "nomultithread";
    }
    const bool asksForAll = request.memory && request.memory->amount.isZero();
    const auto memory = memoryToCarry(script);
    if ((asksForAll && held.memory && !staysAtHome)
        || (conventions.alwaysMemoryPerNode && request.memory && request.memory->scope != Option::Mem)) {
        request.memory.reset();
    }
    (request.memory && !site.allocation.memoryWithCores && !repacks ? wish.leastMemory : wish.memory) =
        asksForAll && !held.memory ? std::nullopt : std::optional(memory);
    if (site.allocation.memoryWithCores) {
        request.memory.reset();
    }
    if (held.time || place.partition->leastTime) {
        wish.time = std::max(held.time, place.partition->leastTime);
    }
    if (conventions.alwaysCpusPerTask && !request.cpusPerTask && !request.cpusPerGpu) {
        request.cpusPerTask = Cpus(1);
    }
    if (request.wantsGpus()) {
        const bool isByFeature = place.gpuType != nullptr && !conventions.namesGpuType
                                 && std::ranges::any_of(place.partition->nodes, [&](const NodeClass& one) {
            return one.features.contains(place.gpuType->name);
        });
        if (isByFeature) {
            request.words[Option::Constraint] = place.gpuType->name;
        }
        if (!staysAtHome && !request.gpusPerTask && held.asked.gpus.value() % held.nodes.value() == 0) {
            // The site's own option takes the place of the former one.
            request.nodes = held.nodes > Nodes(1) ? NodeRange{held.nodes, held.nodes} : request.nodes;
            request.gpus = request.gpusPerNode = std::nullopt;
            request.gres.reset();
            askForGpusInTheSitesWay(request, held.asked.gpus, held.nodes, {}, site);
        }
        const Request untyped = solve(request, {.gpuType = QString()}, site);
        const bool needsName =
            place.gpuType != nullptr && (conventions.namesGpuType || allocate(untyped, site).gpuType != place.gpuType);
        wish.gpuType = needsName                 ? place.gpuType->name
                       : site.gpuTypes.isEmpty() ? script.total.request.gpuType()
                                                 : QString();
        request = solve(request, {.gpuType = wish.gpuType}, site);
    }
    if (!place.partition->routed) {
        wish.words[Option::Partition] = place.partition->name;
    }
    return quote(solve(request, wish, site), site);
}

} // namespace

bool sharesAccounts(const Profile& from, const Profile& to)
{
    // Nothing is known of where a script with no site of its own was meant to run.
    return from.family == to.family || from.family == genericProfile()->family;
}

Memory memoryToCarry(const Analysis& script)
{
    const Allocation& held = script.total.allocation;
    return held.memory.value_or(firstTestMemoryPerCore.times(held.askedCores));
}

Quote requestAt(const Destination& destination, const Analysis& script)
{
    const Profile& site = *destination.profile;
    const Request request = inWordsOf(destination, script);
    const Allocation& held = script.total.allocation;
    const bool mayRepack = held.asked.tasks > Tasks(1) && !request.wantsGpus();
    std::optional<Quote> best;
    const auto faultsOf = [&](const Quote& one) {
        return std::pair(breaches(one, site).size(), one.allocation.asked.gpus);
    };
    for (const Place& place : placesAt(destination, script)) {
        Quote here = quoteAt(place, request, script, site, false);
        if (mayRepack) {
            const Quote packed = quoteAt(place, request, script, site, true);
            const bool isBetter = faultsOf(packed) == faultsOf(here)
                                      ? here.charge.perHour && packed.charge.perHour < *here.charge.perHour * 0.9
                                      : faultsOf(packed) < faultsOf(here);
            here = isBetter ? packed : here;
        }
        best = !best || faultsOf(here) < faultsOf(*best) ? here : *best;
    }
    return best ? *best : quote(relocated(request, site.partitions.first()), site);
}

} // namespace bw
