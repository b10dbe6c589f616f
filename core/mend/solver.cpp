// SPDX-License-Identifier: GPL-3.0-or-later
#include "mend/solver.h"

#include "mend/tidy.h"
#include "script/refusal.h"

namespace bw {
namespace {

/// Grants a wish on whichever partition the request names.
class Granter
{
public:
    Granter(Request request, Wish wish, const Profile& profile)
        : m_request(std::move(request))
        , m_wish(std::move(wish))
        , m_profile(profile)
        , m_before(held())
    {
    }

    Request grant()
    {
        if (m_wish.time || (m_wish.leastTime > m_before.time && m_request.time != Duration::zero())) {
            m_request.time = std::chrono::ceil<std::chrono::minutes>(*std::max(m_wish.time, m_wish.leastTime));
        }
        if (m_wish.time && parseTimeLimit(m_request.word(Option::TimeMin)) > m_request.time) {
            m_request.words.remove(Option::TimeMin);
        }
        setNodesAndTasks();
        if (m_wish.gpusPerNode || m_wish.gpuType) {
            setGpus(m_wish.gpusPerNode.value_or(m_before.asked.gpus.per(m_before.nodes)));
        }
        if (m_wish.coresPerTask) {
            setCoresPerTask(*m_wish.coresPerTask);
        }
        // Memory is settled last, as a total, since cores and tasks multiply what is asked for each.
        const bool keepsAllMemory = m_request.memory && m_request.memory->amount.isZero() && !m_wish.compactLayout;
        if (m_wish.memory || (m_wish.leastMemory > held().memory && !keepsAllMemory)) {
            m_wish.memory = std::max(m_wish.memory, m_wish.leastMemory);
        }
        if (m_wish.memory && m_profile.allocation.memoryWithCores) {
            takeMemoryThroughCores(*m_wish.memory);
        }
        const bool outgrewItsNodes =
            m_wish.memory && m_before.nodes > Nodes(1) && held().asked.misfit == Shape::Misfit::Cpus;
        const bool tookAllMemory = (m_wish.compactLayout || outgrewItsNodes) && packOntoNodes();
        if (m_wish.memory && !m_profile.allocation.memoryWithCores && !tookAllMemory) {
            setMemory(*m_wish.memory);
        }
        return m_request;
    }

private:
    Allocation held() const { return allocate(m_request, m_profile); }

    void setNodesAndTasks()
    {
        if (m_wish.nodes) {
            m_request.nodes = NodeRange{*m_wish.nodes, *m_wish.nodes};
            if (m_request.tasks && m_request.tasksPerNode) {
                m_request.tasks = m_request.tasksPerNode->times(*m_wish.nodes);
            }
        }
        if (!m_wish.tasks) {
            return;
        }
        const Tasks tasks = *m_wish.tasks;
        const Nodes nodes = std::min(m_wish.nodes.value_or(m_before.nodes), Nodes(tasks.value()));
        if (m_request.nodes && m_request.nodes->least > nodes) {
            m_request.nodes = NodeRange{nodes, nodes};
        }
        if (m_request.tasksPerNode && tasks.value() % nodes.value() == 0) {
            m_request.tasksPerNode = tasks.per(nodes);
            m_request.tasks = m_request.tasks ? std::optional(tasks) : std::nullopt;
        } else if (m_request.tasksPerNode || m_request.tasks || tasks != m_before.asked.tasks || m_wish.nodes) {
            m_request.tasksPerNode.reset();
            m_request.tasksPerGpu.reset();
            m_request.tasks = tasks;
        }
    }

    void setGpus(Gpus perNode)
    {
        const GpuRequest gpus{perNode, m_wish.gpuType.value_or(m_request.gpuType())};
        if (m_request.gpusPerTask && !m_wish.gpusPerNode && !m_request.gpus && !m_request.gpusOnEachNode()) {
            m_request.gpusPerTask->type = gpus.type;
            return;
        }
        const bool inGres = m_request.gres && !m_request.gres->gpus.count.isZero();
        const Option option = inGres                  ? Option::Gres
                              : m_request.gpusPerNode ? Option::GpusPerNode
                              : m_request.gpus        ? Option::Gpus
                                                      : m_profile.conventions.gpuOption;
        const Gpus total = m_wish.gpusPerNode ? perNode.times(held().nodes) : m_before.asked.gpus;
        const QString otherResources = m_request.gres ? m_request.gres->others : QString();
        m_request.gpusPerNode = m_request.gpus = m_request.gpusPerTask = std::nullopt;
        m_request.gres = otherResources.isEmpty() ? std::nullopt : std::optional(GresRequest{{}, otherResources});
        if (perNode.isZero()) {
            if (m_request.memory && m_request.memory->scope == Option::MemPerGpu && m_before.memory) {
                m_request.memory = MemoryRequest{Option::Mem, m_before.memory->per(m_before.nodes)};
            }
        } else if (option == Option::Gres) {
            m_request.gres = GresRequest{gpus, otherResources};
        } else if (option == Option::GpusPerNode) {
            m_request.gpusPerNode = gpus;
        } else {
            m_request.gpus = GpuRequest{total, gpus.type};
        }
    }

    void setCoresPerTask(Cores cores)
    {
        const Allocation now = held();
        const Cpus cpus = Cpus(cpusPerCore(m_request, *now.node)).times(cores);
        if (m_request.cpusPerGpu && !m_request.cpusPerTask && !now.asked.gpus.isZero()) {
            m_request.cpusPerGpu = cpus.times(now.asked.tasks).per(now.asked.gpus);
        } else if (m_request.cpusPerTask || cpus > Cpus(1)) {
            m_request.cpusPerTask = cpus;
            m_request.cpusPerGpu.reset();
        }
    }

    void takeMemoryThroughCores(Memory memory)
    {
        m_request.memory.reset();
        const Allocation now = held();
        std::optional<double> each = mebibytesWithEachCore(*now.node, m_profile);
        // A real run knows the figure better than a rounded table does, unless it was on another kind of node.
        if (const auto measured = m_wish.measuredMemoryPerCore;
            measured && (!each || std::abs(measured->real() / *each - 1) < 0.1)) {
            each = measured->real();
        }
        if (!each || !now.cores) {
            return;
        }
        const Cores needed = Cores::roundedUp(memory.real() / *each);
        if (needed <= *now.cores) {
            return;
        }
        const Cores perTask = needed.per(now.asked.tasks);
        setCoresPerTask(perTask);
        if (const auto cap = now.partition->mostCoresPerGpu; cap && !now.asked.gpus.isZero()) {
            const Gpus gpus(perTask.times(now.asked.tasks).per(now.nodes).per(*cap).value());
            if (gpus > now.asked.gpus.per(now.nodes)) {
                m_wish.gpusPerNode = gpus;
                setGpus(gpus);
            }
        }
    }

    /// Returns whether the job now fills its nodes and takes all their memory.
    bool packOntoNodes()
    {
        const Tasks tasks = held().asked.tasks;
        Request loose = m_request;
        loose.tasks = tasks;
        loose.nodes.reset();
        loose.tasksPerNode.reset();
        loose.memory.reset();
        Allocation placed = allocate(loose, m_profile);
        const bool takesAllMemory = !m_wish.nodes && isBetterOffWithAllMemory(placed);
        if (takesAllMemory) {
            m_request.memory = MemoryRequest{Option::Mem, Memory()};
        } else if (m_wish.memory) {
            loose.memory = MemoryRequest{Option::MemPerCpu, m_wish.memory->per(placed.asked.cpus)};
            placed = allocate(loose, m_profile);
        }
        const Conventions& conventions = m_profile.conventions;
        m_request.tasks = tasks;
        m_request.tasksPerNode.reset();
        if (placed.asked.nodesGuessed && !m_wish.nodes && !conventions.alwaysMemoryPerNode
            && !conventions.alwaysTasksPerNode) {
            m_request.nodes.reset();
            return false;
        }
        qint64 nodes = m_wish.nodes.value_or(placed.nodes).value();
        for (qint64 more = nodes;
             conventions.alwaysTasksPerNode && !m_wish.nodes && more <= 2 * nodes && more <= nodes + 100; ++more) {
            if (tasks.value() % more == 0) {
                nodes = more;
                break;
            }
        }
        m_request.nodes = NodeRange{Nodes(nodes), Nodes(nodes)};
        if (tasks.value() % nodes == 0) {
            m_request.tasks.reset();
            m_request.tasksPerNode = tasks.per(Nodes(nodes));
        }
        return takesAllMemory;
    }

    /// Whole nodes of the smallest class, where all their memory costs nothing more and the cores' full allowance,
    /// asked for by amount, would not even fit.
    bool isBetterOffWithAllMemory(const Allocation& placed) const
    {
        const ChargeRule& rule = placed.partition->charge;
        const NodeClass& node = *placed.node;
        if (!placed.holdsWholeNodes() || !node.memory || !rule.bundleMemory || !rule.bundleCores
            || m_profile.allocation.memoryWithCores) {
            return false;
        }
        const Memory allowance =
            Memory::roundedDown(rule.bundleMemory->real() * node.cores->real() / *rule.bundleCores);
        return *node.memory <= allowance && m_wish.memory <= allowance.times(placed.nodes)
               && std::ranges::all_of(placed.partition->nodes,
                                      [&](const NodeClass& other) { return other.memory >= node.memory; });
    }

    void setMemory(Memory memory)
    {
        const Allocation now = held();
        const Shape& asked = now.asked;
        const bool perNodeOnly = m_profile.conventions.alwaysMemoryPerNode;
        const bool isEven =
            asked.nodes == Nodes(1) || m_request.tasksPerNode || asked.tasks.value() <= asked.nodes.value();
        Option scope = m_request.memory                         ? m_request.memory->scope
                       : asked.tasks == Tasks(1) || perNodeOnly ? Option::Mem
                                                                : Option::MemPerCpu;
        if (m_request.memory && now.memory == memory && (scope != Option::Mem || isEven)) {
            return;
        }
        if (scope == Option::Mem && !isEven && !perNodeOnly) {
            scope = Option::MemPerCpu; // Slurm may put nearly every task on one node.
        }
        Memory each = memory.per(asked.nodes);
        if (scope == Option::MemPerCpu) {
            each = memory.per(now.cores ? Cpus(cpusPerCore(m_request, *now.node)).times(*now.cores) : asked.cpus);
        } else if (scope == Option::MemPerGpu) {
            each = memory.per(now.gpus.value_or(asked.gpus));
        } else if (!isEven) {
            each = memory.per(asked.tasks) * (asked.tasks.value() - asked.nodes.value() + 1);
        }
        m_request.memory = MemoryRequest{scope, each};
        if (each != memory && !m_wish.isMemoryExact) {
            roundMemory(memory);
        }
    }

    /// A tidy figure, unless that moves the job to other nodes or makes it hold more than before without need.
    void roundMemory(Memory wished)
    {
        const Allocation exact = held();
        const auto overshoots = [&](const Allocation& allocation) {
            return m_before.memory >= wished && allocation.memory > m_before.memory;
        };
        const Memory each = std::exchange(m_request.memory->amount, tidyMemory(m_request.memory->amount));
        const Allocation tidy = held();
        const auto limit = tidy.limits().memory;
        if (tidy.node != exact.node || tidy.nodes != exact.nodes || tidy.fits() != exact.fits() || overshoots(tidy)
            || (limit && tidy.memory > limit)) {
            m_request.memory->amount = each;
            if ((overshoots(exact) || !exact.fits()) && exact.asked.tasks == Tasks(1)) {
                m_request.memory = MemoryRequest{Option::Mem, wished};
            }
        }
    }

    Request m_request;
    Wish m_wish;
    const Profile& m_profile;
    Allocation m_before;
};

qsizetype sharedEnding(const QString& a, const QString& b)
{
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

/// The request with each QoS of its partition, those that end like its own ("-dev") first.
QList<Request> withOtherQos(const Request& request, const Partition& partition)
{
    const QString own = request.word(Option::Qos);
    QStringList names = partition.qos;
    std::stable_sort(names.begin(), names.end(),
                     [&](const QString& a, const QString& b) { return sharedEnding(a, own) > sharedEnding(b, own); });
    QList<Request> requests;
    for (const QString& name : std::as_const(names)) {
        requests.emplace_back(request).words[Option::Qos] = name;
    }
    if (names.isEmpty() && !own.isEmpty()) {
        requests.emplace_back(request).words.remove(Option::Qos);
    }
    return requests;
}

QList<const Partition*> otherPartitions(const Allocation& now, const Profile& profile)
{
    QList<const Partition*> others;
    for (const QString& name : now.partition->fallbacks) {
        others << profile.findPartition(name);
    }
    for (const Partition& partition : profile.partitions) {
        const bool lacksItsGpu =
            now.asked.misfit == Shape::Misfit::NoGpus || now.asked.misfit == Shape::Misfit::GpuType;
        if (lacksItsGpu && partition.hasGpus()
            && (partition.use == Partition::Use::Interactive) == (now.partition->use == Partition::Use::Interactive)
            && partition.use != Partition::Use::Special) {
            others << &partition;
        }
    }
    return others;
}

/// Returns whether the account had to change.
bool matchHourType(Request& request, const Partition& partition)
{
    if (const QString account = request.word(Option::Account);
        !account.isEmpty() && !account.endsWith(partition.accountSuffix)) {
        request.words[Option::Account] =
            account.section(partition.accountSuffix.front(), 0, 0) + partition.accountSuffix;
        return true;
    }
    return false;
}

struct Solution {
    Quote quote;
    qsizetype breaches = 0;
};

Solution bestSolution(const Request& current, const Wish& wish, const Profile& profile)
{
    Request start = current;
    for (auto word = wish.words.cbegin(); word != wish.words.cend(); ++word) {
        if (word->isNull()) {
            start.words.remove(word.key());
        } else {
            start.set(word.key(), *word);
        }
    }
    // An account for other GPUs, with nothing said about where to run, means that the constraint was forgotten.
    if (const Partition* paidFor = profile.findPartitionPaidBy(start.word(Option::Account));
        paidFor != nullptr && start.wantsGpus() && wish.gpusPerNode != Gpus(0)
        && !wish.words.contains(Option::Partition) && !start.words.contains(Option::Partition)
        && !start.words.contains(Option::Constraint)) {
        sendTo(start, *paidFor);
    }
    std::optional<Solution> best;
    const auto weigh = [&](Quote candidate) {
        const qsizetype count = breaches(candidate, profile).size();
        if (!best || count < best->breaches) {
            best = Solution{std::move(candidate), count};
        }
    };
    const auto consider = [&](const Request& placed) {
        Quote granted = quote(Granter(placed, wish, profile).grant(), profile);
        const Partition& partition = *granted.allocation.partition;
        if (matchHourType(granted.request, partition)) {
            granted = quote(granted.request, profile);
        }
        const Request request = granted.request;
        weigh(std::move(granted));
        for (const Request& other : best->breaches == 0 || wish.words.contains(Option::Qos)
                                        ? QList<Request>()
                                        : withOtherQos(request, partition)) {
            weigh(quote(other, profile));
        }
    };
    consider(start);
    if (best->breaches > 0 && !wish.words.contains(Option::Partition)) {
        for (const Partition* partition : otherPartitions(best->quote.allocation, profile)) {
            Request moved = start;
            sendTo(moved, *partition);
            consider(moved);
        }
    }
    return std::move(*best);
}

} // namespace

void sendTo(Request& request, const Partition& partition)
{
    if (!partition.routed || (request.words.contains(Option::Partition) && !partition.name.isEmpty())) {
        request.words[Option::Partition] = partition.name;
    }
    if (!partition.constraint.isEmpty()) {
        request.words[Option::Constraint] = partition.constraint;
    }
}

Request solve(const Request& current, const Wish& wish, const Profile& profile)
{
    return bestSolution(current, wish, profile).quote.request;
}

std::optional<Quote> grantedQuote(const Wish& wish, const Quote& current, const Profile& profile)
{
    Solution solution = bestSolution(current.request, wish, profile);
    const bool isGranted = solution.quote.request != current.request
                           && (conflictsIn(solution.quote.request).isEmpty() || !conflictsIn(current.request).isEmpty())
                           && (solution.breaches == 0 || newBreaches(current, solution.quote, profile).isEmpty());
    return isGranted ? std::optional(std::move(solution.quote)) : std::nullopt;
}

Text describeMove(const Allocation& before, const Allocation& after)
{
    if (after.partition != before.partition) {
        return Text::tr("That needs the partition %1.").arg(after.partition->name);
    }
    return after.qos != before.qos ? Text::tr("That needs the QoS %1.").arg(after.qos->name) : Text();
}

QList<Breach> newBreaches(const Quote& before, const Quote& after, const Profile& profile)
{
    const QList<Breach> old = breaches(before, profile);
    QList<Breach> found = breaches(after, profile);
    found.removeIf([&](const Breach& breach) { return std::ranges::find(old, breach.id, &Breach::id) != old.end(); });
    return found;
}

} // namespace bw
