// SPDX-License-Identifier: GPL-3.0-or-later
#include "import/importer.h"

#include "base/files.h"
#include "import/node_groups.h"
#include "profile/loader.h"

#include <QDate>
#include <QRegularExpression>
#include <yaml-cpp/yaml.h>

namespace bw {
namespace {

/// For an hour of one CPU, GiB and GPU.
struct Weights {
    double cpu = 0;
    double memory = 0;
    double gpu = 0;
    QStringList others; ///< Resources that are charged and that we do not count.
};

Weights weightsOf(const Record& partition, const NodeClass& node, bool takesLargest)
{
    static const QRegularExpression weight(R"(([^=,]+)=([0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]+)?)([KMGTPkmgtp]?))");
    Weights found{.cpu = partition.text("tresbillingweights").isEmpty() ? 1.0 : 0.0};
    for (const auto& match : weight.globalMatch(partition.text("tresbillingweights"))) {
        const QString name = match.captured(1).trimmed().toLower();
        const double value = match.capturedView(2).toDouble();
        if (name == u"cpu") {
            found.cpu = value;
        } else if (name == u"mem") {
            // With no suffix it is for a MiB.
            found.memory = value
                           * std::pow(1024.0, 2
                                                  - QString("KMGTP").indexOf(
                                                      match.capturedLength(3) > 0 ? match.captured(3).toUpper() : "M"));
        } else if (node.hasGpus() && (name == u"gres/gpu" || name == "gres/gpu:" + node.gpuType.toLower())) {
            found.gpu = takesLargest ? std::max(found.gpu, value) : found.gpu + value;
        } else if (name == u"node" && value > 0) {
            found.others << match.captured(1);
        }
    }
    return found;
}

/// The accounts or groups that alone may use it.
QString ownersOf(const Record& partition)
{
    QStringList owners{partition.text("allowaccounts"), partition.text("allowgroups")};
    owners.removeIf([](const QString& one) { return one.isEmpty() || one.compare(u"ALL", Qt::CaseInsensitive) == 0; });
    return owners.join(u',');
}

using YamlNode = YAML::Node;

YamlNode inOneLine(YamlNode node = YamlNode(YAML::NodeType::Map))
{
    node.SetStyle(YAML::EmitterStyle::Flow);
    return node;
}

std::string spelt(const QString& text)
{
    return text.toStdString();
}

std::string spelt(double number)
{
    return spelt(QString::number(number, 'g', 12));
}

std::string spelt(Memory memory)
{
    return spelt(formatMemory(memory));
}

std::string spelt(Duration time)
{
    const qint64 minutes = inMinutes(time);
    return spelt(minutes % 1440 == 0 ? QString("%1d").arg(minutes / 1440)
                 : minutes % 60 == 0 ? QString("%1h").arg(minutes / 60)
                                     : QString("%1min").arg(minutes));
}

class ProfileWriter
{
public:
    ProfileWriter(SiteDump dump, const QString& name)
        : m_dump(std::move(dump))
        , m_name(!name.simplified().isEmpty()                  ? name.simplified()
                 : m_dump.config.text("clustername").isEmpty() ? "my-site"
                                                               : m_dump.config.text("clustername"))
    {
        static const QRegularExpression notInAnId("[^a-z0-9]+");
        m_id = m_name.normalized(QString::NormalizationForm_KD)
                   .toLower()
                   .remove(QRegularExpression(R"(\p{M})"))
                   .split(notInAnId, Qt::SkipEmptyParts)
                   .join(u'-')
                   .left(60);
        m_id = m_id.isEmpty() ? "my-site" : m_id;
    }

    QByteArray write()
    {
        std::stable_partition(m_dump.partitions.begin(), m_dump.partitions.end(),
                              [](const Record& partition) { return ownersOf(partition).isEmpty(); });
        std::stable_partition(m_dump.partitions.begin(), m_dump.partitions.end(),
                              [](const Record& partition) { return partition.has("default", u"YES"); });
        YamlNode partitions(YAML::NodeType::Sequence);
        for (const Record& partition : std::as_const(m_dump.partitions)) {
            const bool isClosed = partition.has("state", u"INACTIVE") || partition.has("rootonly", u"YES");
            for (const NodeGroup& group : isClosed ? QList<NodeGroup>() : nodeGroupsOf(partition, m_dump)) {
                partitions.push_back(partitionOf(partition, group));
            }
        }
        YamlNode root = identity();
        for (const Text& doubt : doubts()) {
            root["unverified"].push_back(spelt(doubt.toString()));
        }
        YamlNode unit = inOneLine();
        unit["id"] = spelt(m_id + "-billing");
        unit["name"] = spelt((m_hasWeights ? Text::tr("billing hours") : Text::tr("CPU hours")).toString());
        root["units"].push_back(unit);
        for (const QString& type : std::as_const(m_gpuTypes)) {
            YamlNode gpu = inOneLine();
            gpu["type"] = spelt(type);
            gpu["label"] = spelt(type);
            root["gpus"].push_back(gpu);
        }
        if (const auto most = m_dump.config.number("maxarraysize")) {
            root["allocation"]["max_array_tasks"] = *most;
        }
        root["partitions"] = partitions;
        root["questions"]["account"]["help"] =
            spelt(Text::tr("Leave it empty to use your default account.").toString());
        root["script"]["gpu_option"] = "gres";
        root["script"]["names_gpu_type"] = m_gpuTypes.size() > 1 && m_namesGpuTypes;
        return QByteArray::fromStdString(YAML::Dump(root)) + '\n';
    }

private:
    YamlNode identity() const
    {
        static const QRegularExpression release(R"(^\d\d\.\d\d)");
        YamlNode root;
        root["format"] = profileFormat;
        root["id"] = spelt(m_id);
        root["name"] = spelt(m_name);
        if (const QString cluster = m_dump.config.text("clustername"); !cluster.isEmpty()) {
            root["cluster_names"] = inOneLine(YamlNode(std::vector{spelt(cluster)}));
        }
        if (const auto version =
                release.match(m_dump.config.text("slurm_version") + m_dump.nodes.value(0).text("version"));
            version.hasMatch()) {
            root["slurm"] = spelt(version.captured());
        }
        root["checked"] = spelt(QDate::currentDate().toString(Qt::ISODate));
        return root;
    }

    std::vector<Text> doubts() const
    {
        std::vector<Text> found{Text::tr("Limits that a QoS, an account or a submission filter sets are not known.")};
        if (!m_dump.hasConfig) {
            found.push_back(Text::tr("Slurm's general settings were not given, so the default memory may be missing."));
        }
        if (m_dump.nodes.isEmpty()) {
            found.push_back(Text::tr("The nodes were not described, so their size is unknown."));
        }
        if (!m_dump.includes.isEmpty()) {
            found.push_back(Text::tr("Files that slurm.conf includes were not read: %1. Paste them too.")
                                .arg(Text::list(m_dump.includes.mid(0, 10))));
        }
        return found;
    }

    /// The partition's own, else the cluster's. Of each pair, a partition that sets one overrides both.
    std::optional<qint64> setting(const Record& partition, const QString& key, const QString& rival = {}) const
    {
        for (const Record* source : {&partition, &m_dump.config}) {
            const auto listed = QRegularExpression(key + R"(=(\d{1,9}))", QRegularExpression::CaseInsensitiveOption)
                                    .match(source->text("jobdefaults"));
            if (const auto value =
                    listed.hasMatch() ? std::optional(listed.capturedView(1).toLongLong()) : source->number(key);
                value > 0 || source->number(rival)) {
                return value;
            }
        }
        return {};
    }

    void addDefaults(YamlNode& entry, const Record& partition, bool hasGpus) const
    {
        const auto perCpu = setting(partition, "defmempercpu", "defmempernode");
        const auto perNode = setting(partition, "defmempernode", "defmempercpu");
        if (perCpu) {
            entry["default_memory_per_cpu"] = spelt(Memory(*perCpu));
        } else if (perNode
                   || (m_dump.hasConfig
                       && !m_dump.config.text("selecttypeparameters").isEmpty()
                              == m_dump.config.has("selecttypeparameters", u"Memory"))) {
            entry["default_memory_per_node"] = perNode ? spelt(Memory(*perNode)) : "all";
        }
        if (const auto most = setting(partition, "maxmempercpu", "maxmempernode")) {
            entry["max_memory_per_cpu"] = spelt(Memory(*most));
        }
        if (const auto memory = hasGpus ? setting(partition, "defmempergpu") : std::nullopt) {
            entry["default_memory_per_gpu"] = spelt(Memory(*memory));
        }
        if (const auto cpus = hasGpus ? setting(partition, "defcpupergpu") : std::nullopt) {
            entry["default_cpus_per_gpu"] = *cpus;
        }
    }

    YamlNode chargeOf(const Record& partition, const NodeClass& node)
    {
        const bool addsGpus = m_dump.config.has("priorityflags", u"MAX_TRES_GRES");
        const bool takesLargest = m_dump.config.has("priorityflags", u"MAX_TRES");
        const Weights weights = weightsOf(partition, node, takesLargest && !addsGpus);
        m_hasWeights = m_hasWeights || !partition.text("tresbillingweights").isEmpty();
        YamlNode charge = inOneLine();
        charge["unit"] = spelt(m_id + "-billing");
        charge["combine"] = addsGpus ? "largest-plus-gpus" : takesLargest ? "largest" : "sum";
        YamlNode given = inOneLine();
        given["cpu"] = spelt(weights.cpu);
        for (const auto& [key, weight] : {std::pair("memory", weights.memory), std::pair("gpu", weights.gpu)}) {
            if (weight > 0) {
                given[key] = spelt(weight);
            }
        }
        charge["weights"] = given;
        // Only scontrol lists a partition's state, and would have listed its weights.
        const bool weightsAreUnknown = !m_dump.hasConfig && partition.text("nodes").isEmpty();
        const Text assumption =
            weightsAreUnknown ? Text::tr("sinfo does not show what is charged, so CPUs are counted. Add the output of "
                                         "scontrol show partition.")
            : !weights.others.isEmpty() ? Text::tr("The weight of each node is left out.")
            : !m_dump.hasConfig
                    && (weights.cpu > 0 ? 1 : 0) + (weights.memory > 0 ? 1 : 0) + (weights.gpu > 0 ? 1 : 0) > 1
                ? Text::tr("The weights are added up, as Slurm does by default. The output of scontrol show config "
                           "would tell.")
                : Text();
        if (!assumption.isEmpty()) {
            charge["estimate"] = "always";
            charge["assumption"] = spelt(assumption.toString());
        }
        return charge;
    }

    YamlNode classOf(const NodeClass& node)
    {
        YamlNode entry = inOneLine();
        if (node.count) {
            entry["count"] = node.count->value();
        }
        if (node.cores) {
            entry["cores"] = node.cores->value();
        }
        if (node.threadsPerCore > 1) {
            entry["threads_per_core"] = node.threadsPerCore;
        }
        if (node.memory) {
            entry["memory"] = spelt(*node.memory);
        }
        if (node.hasGpus()) {
            entry["gpus"] = node.gpus ? std::to_string(node.gpus->value()) : "unknown";
        }
        if (!node.gpuType.isEmpty()) {
            entry["gpu"] = spelt(node.gpuType);
            m_gpuTypes << (m_gpuTypes.contains(node.gpuType) ? QStringList() : QStringList{node.gpuType});
        }
        if (node.largeMemory) {
            entry["large_memory"] = true;
        }
        for (const QString& feature : node.features) {
            entry["features"].push_back(spelt(feature));
        }
        return entry;
    }

    YamlNode partitionOf(const Record& partition, const NodeGroup& group)
    {
        const QString name = partition.text("partitionname");
        const NodeClass& usual = group.first();
        m_namesGpuTypes = m_namesGpuTypes || (usual.hasGpus() && std::exchange(m_lastWithGpus, name) == name);
        YamlNode entry;
        entry["name"] = spelt(name);
        const QString owners = ownersOf(partition);
        if (!owners.isEmpty()) {
            entry["about"] = spelt(Text::tr("only for %1").arg(owners.left(200)).toString());
        }
        if (partition.has("default", u"YES")) {
            entry["routed"] = true;
        } else if (partition.has("hidden", u"YES") || partition.has("reqresv", u"YES")
                   || partition.has("state", u"DRAIN")
                   || (!owners.isEmpty() && (!usual.hasGpus() || m_hasGpusForAll))) {
            entry["use"] = "special";
        } else {
            m_hasGpusForAll = m_hasGpusForAll || (usual.hasGpus() && owners.isEmpty());
        }
        const auto limit = parseTimeLimit(partition.text("maxtime")).value_or(Duration());
        const auto usualTime = parseTimeLimit(partition.text("defaulttime")).value_or(limit);
        for (const auto& [key, time] : {std::pair("default_time", usualTime), std::pair("max_time", limit)}) {
            if (time > Duration::zero()) {
                entry[key] = spelt(time);
            }
        }
        if (const auto nodes = partition.number("maxnodes")) {
            entry["max_nodes"] = *nodes;
        }
        if (const auto nodes = partition.number("minnodes"); nodes > 1) {
            entry["min_nodes"] = *nodes;
        }
        if (partition.has("oversubscribe", u"EXCLUSIVE") || partition.has("shared", u"EXCLUSIVE")
            || partition.has("exclusive", u"NODE") || m_dump.config.has("selecttype", u"linear")) {
            entry["whole_nodes"] = "always";
        }
        addDefaults(entry, partition, usual.hasGpus());
        entry["charge"] = chargeOf(partition, usual);
        for (const NodeClass& node : group.classes) {
            entry["nodes"].push_back(classOf(node));
        }
        return entry;
    }

    SiteDump m_dump;
    QString m_name;
    QString m_id;
    QStringList m_gpuTypes;
    QString m_lastWithGpus;
    bool m_namesGpuTypes = false; ///< Some partition has several.
    bool m_hasWeights = false;
    bool m_hasGpusForAll = false;
};

} // namespace

Result<QByteArray> importProfile(const QString& text, const QString& name)
{
    constexpr qsizetype mostPartitions = 500;
    SiteDump dump = readSiteDump(madePlain(text));
    if (dump.isTooLarge || dump.partitions.size() > mostPartitions
        || dump.partitions.size() * dump.nodes.size() > 10'000'000) {
        return failure(Text::tr("This describes more nodes or partitions than Batchwright takes."));
    }
    if (dump.partitions.isEmpty()) {
        return failure(
            Text::tr("No partition is described here. Add the output of: %1").arg(QString("scontrol show partition")));
    }
    const QByteArray yaml = ProfileWriter(std::move(dump), name).write();
    return loadProfile(yaml, Text::tr("The profile").toString()).map([&](const ProfilePointer&) { return yaml; });
}

bool describesACluster(const QByteArray& bytes)
{
    static const QRegularExpression sign(
        R"(^[\s>]*(PartitionName=\S|SlurmctldHost ?(\[0\])? *=|NodeName=\S.*(CoresPerSocket|CPUs|RealMemory)=)|^PARTITION +AVAIL +TIMELIMIT)",
        QRegularExpression::MultilineOption | QRegularExpression::CaseInsensitiveOption);
    return !bytes.startsWith("#!") && decodeText(bytes.left(qsizetype{64} * 1024)).contains(sign);
}

QString commandToDescribeACluster()
{
    return "scontrol show partition; scontrol --oneliner show node; scontrol show config";
}

} // namespace bw
