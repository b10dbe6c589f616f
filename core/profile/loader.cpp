// SPDX-License-Identifier: GPL-3.0-or-later
#include "profile/loader.h"

#include "base/files.h"
#include "profile/yaml_field.h"

#include <QDate>
#include <QFile>
#include <QRegularExpression>

namespace bw {
namespace {

QString matchingText(const YamlField& field, const QString& pattern, const QString& example)
{
    auto text = field.as<QString>();
    if (!QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch()) {
        field.fail(Text::tr("must be written like “%1”").arg(example));
    }
    return text;
}

double aboveZero(const YamlField& field)
{
    const auto value = field.as<double>();
    if (value <= 0) {
        field.fail(Text::tr("must be above zero"));
    }
    return value;
}

double fraction(const YamlField& field)
{
    const double value = aboveZero(field);
    if (value > 1) {
        field.fail(Text::tr("must be between 0 and 1"));
    }
    return value;
}

Option optionNamed(const YamlField& field)
{
    const auto name = field.as<QString>();
    const auto matches = findLongOption(name, Release::Current);
    if (matches.size() != 1 || matches.first()->name != name || matches.first()->option == Option::Other) {
        field.fail(Text::tr("“%1” is not an sbatch option that a profile can name").arg(name));
    }
    return matches.first()->option;
}

QList<Option> optionsNamed(const YamlField& field)
{
    QList<Option> options;
    for (const YamlField& item : field.items()) {
        options << optionNamed(item);
    }
    if (options.isEmpty()) {
        field.fail(Text::tr("must not be empty"));
    }
    return options;
}

void readLimits(YamlMap& map, Limits& limits)
{
    map.read("max_time", limits.time);
    map.read("max_nodes", limits.nodes);
    map.read("max_cores", limits.cores);
    map.read("max_memory", limits.memory);
    map.read("max_gpus", limits.gpus);
}

/// Lays files over one another, base first: a key that a later file gives replaces the earlier value.
class ProfileReader
{
public:
    Profile read(const YamlField& root)
    {
        readFileLayer(root);
        root.readMap([&](YamlMap& map) {
            map.require("id");
            if (m_profile.name.isEmpty() || m_profile.partitions.isEmpty()) {
                map.require("name");
                map.require("partitions").fail(Text::tr("must not be empty"));
            }
            for (const YamlField& entry : root.entries()) {
                map.find(entry.key());
            }
        });
        for (const auto& check : std::as_const(m_references)) {
            check();
        }
        return std::move(m_profile);
    }

private:
    void readFileLayer(const YamlField& root)
    {
        root.readMap([&](YamlMap& map) {
            if (const YamlField& format = map.require("format"); format.as<qint64>() > profileFormat) {
                format.fail(Text::tr("this profile needs a newer Batchwright"));
            }
            if (const YamlField* base = map.find("extends")) {
                readBase(*base);
            }
            readIdentity(map);
            readHardware(map);
            readRules(map);
            map.section("questions", [&](YamlMap& section) { readQuestions(section); });
            map.section("script", [&](YamlMap& section) { readConventions(section); });
            map.section("thresholds", [&](YamlMap& section) { readThresholds(section); });
        });
    }

    void readBase(const YamlField& field)
    {
        const QString name = matchingText(field, "[a-z0-9-]+", "my-site");
        for (const QString& path : {":/profiles/base/" + name + ".yaml", ":/profiles/" + name + ".yaml"}) {
            if (const auto bytes = readFile(path)) {
                readFileLayer(YamlField::parse(*bytes, path.mid(2)));
                return;
            }
        }
        field.fail(Text::tr("“%1” is not a built-in profile").arg(name));
    }

    /// Checked once every layer is read, since a name may be defined after its use.
    template <typename Item>
    QString reference(const YamlField& field, const Item* (Profile::*find)(const QString&) const)
    {
        auto name = field.as<QString>();
        m_references << [this, field, name, find] {
            if ((m_profile.*find)(name) == nullptr) {
                field.fail(Text::tr("“%1” is not defined in this profile").arg(name));
            }
        };
        return name;
    }

    template <typename Item>
    void readReferences(YamlMap& map, const QString& key, QStringList& names,
                        const Item* (Profile::*find)(const QString&) const)
    {
        if (const YamlField* field = map.find(key)) {
            names.clear();
            for (const YamlField& item : field->items()) {
                names << reference(item, find);
            }
        }
    }

    void readIdentity(YamlMap& map)
    {
        if (const YamlField* id = map.find("id")) {
            m_profile.id = matchingText(*id, "[a-z0-9-]+", "my-site");
        }
        map.read("name", m_profile.name);
        map.read("organisation", m_profile.organisation);
        map.read("about", m_profile.about);
        map.read("cluster_names", m_profile.clusterNames);
        map.read("clues", m_profile.clues);
        map.read("retired", m_profile.retired);
        if (const YamlField* version = map.find("slurm")) {
            m_profile.release = Release{matchingText(*version, R"(\d\d\.\d\d)", "24.11").remove(u'.').toInt()};
        }
        if (const YamlField* date = map.find("checked")) {
            m_profile.checked = matchingText(*date, R"(\d{4}-\d\d(-\d\d)?)", "2026-11-08");
        }
        map.list("sources", m_profile.sources, [](YamlMap& item, Source& source) {
            item.require("title").readInto(source.title);
            item.read("url", source.url);
        });
        map.read("unverified", m_profile.unverified);
    }

    void readHardware(YamlMap& map)
    {
        map.list("units", m_profile.units, [](YamlMap& item, Unit& unit) {
            item.require("id").readInto(unit.id);
            item.require("name").readInto(unit.name);
            item.read("counts_core_equivalents", unit.countsCoreEquivalents);
            item.read("price", unit.price);
            if (unit.price) {
                item.require("currency").readInto(unit.currency);
            }
        });
        map.list("gpus", m_profile.gpuTypes, [&](YamlMap& item, GpuType& type) { readGpuType(item, type); });
        map.list("qos", m_profile.qos, [](YamlMap& item, Qos& qos) {
            item.require("name").readInto(qos.name);
            item.read("about", qos.about);
            readLimits(item, qos.limits);
        });
        map.section("every_partition", [&](YamlMap& section) { readPartitionRules(section, m_everyPartition); });
        map.list("partitions", m_profile.partitions,
                 [&](YamlMap& item, Partition& partition) { readPartition(item, partition); }, m_everyPartition);
    }

    void readGpuType(YamlMap& map, GpuType& type)
    {
        map.require("type").readInto(type.name);
        map.require("label").readInto(type.label);
        map.read("aliases", type.aliases);
        if (const YamlField* whole = map.find("instance_of")) {
            type.instanceOf = reference(*whole, &Profile::findGpuType);
            type.share = fraction(map.require("share"));
            const YamlField* compute = map.find("compute");
            type.compute = compute != nullptr ? fraction(*compute) : type.share;
        }
        map.read("memory", type.memory);
        map.read("advised_cores", type.advisedCores);
        map.read("advised_memory", type.advisedMemory);
        map.read("withdrawn", type.withdrawn);
    }

    void readPartitionRules(YamlMap& map, Partition& partition)
    {
        using Whole = Partition::WholeNodes;
        map.read("default_time", partition.defaultTime);
        readLimits(map, partition.limits);
        map.read("max_cores_per_gpu", partition.mostCoresPerGpu);
        map.choose<Whole>(
            "whole_nodes", partition.wholeNodes,
            {{"on-request", Whole::OnRequest}, {"when-several", Whole::WhenSeveral}, {"always", Whole::Always}});
        map.section("charge", [&](YamlMap& section) { readCharge(section, partition.charge); });
    }

    void readPartition(YamlMap& map, Partition& partition)
    {
        using Use = Partition::Use;
        map.read("routed", partition.routed);
        if (!partition.routed) {
            map.require("name");
        }
        map.read("name", partition.name);
        map.read("former_names", partition.formerNames);
        map.read("about", partition.about);
        map.choose<Use>("use", partition.use,
                        {{"batch", Use::Batch}, {"interactive", Use::Interactive}, {"special", Use::Special}});
        map.read("constraint", partition.constraint);
        readReferences(map, "fallbacks", partition.fallbacks, &Profile::findPartition);
        map.read("account_suffix", partition.accountSuffix);
        readReferences(map, "qos", partition.qos, &Profile::findQos);
        map.read("modules", partition.modules);
        readPartitionRules(map, partition);
        map.list("nodes", partition.nodes, [&](YamlMap& item, NodeClass& node) { readNode(item, node); });
        if (partition.nodes.isEmpty()) {
            map.require("nodes").fail(Text::tr("must not be empty"));
        }
        const ChargeRule& charge = partition.charge;
        if (charge.unit.isEmpty() || !(charge.bundleCores || charge.bundleMemory || charge.bundleGpus)) {
            map.require("charge").fail(Text::tr("needs “unit” and “per”"));
        }
        std::stable_sort(partition.nodes.begin(), partition.nodes.end(),
                         [](const NodeClass& a, const NodeClass& b) { return a.count > b.count; });
    }

    void readNode(YamlMap& map, NodeClass& node)
    {
        map.read("count", node.count);
        map.read("cores", node.cores);
        if (const YamlField* threads = map.find("threads_per_core")) {
            node.threadsPerCore = static_cast<int>(threads->as<qint64>());
        }
        map.read("memory", node.memory);
        if (const YamlField* gpus = map.find("gpus")) {
            node.gpus = gpus->is("unknown") ? std::nullopt : std::optional(gpus->as<Gpus>());
        }
        if (const YamlField* type = map.find("gpu")) {
            map.require("gpus");
            node.gpuType = reference(*type, &Profile::findGpuType);
        }
        map.read("features", node.features);
        map.read("large_memory", node.largeMemory);
        map.read("rate", node.rate);
        map.read("note", node.note);
    }

    void readCharge(YamlMap& map, ChargeRule& rule)
    {
        using Combine = ChargeRule::Combine;
        using Certainty = ChargeRule::Certainty;
        if (const YamlField* unit = map.find("unit")) {
            rule.unit = reference(*unit, &Profile::findUnit);
        }
        map.read("rate", rule.rate);
        map.section("per", [&](YamlMap& bundle) {
            const YamlField* cores = bundle.find("cores");
            const YamlField* gpus = bundle.find("gpus");
            rule.bundleCores = cores != nullptr ? std::optional(aboveZero(*cores)) : std::nullopt;
            rule.bundleGpus = gpus != nullptr ? std::optional(aboveZero(*gpus)) : std::nullopt;
            rule.bundleMemory.reset();
            bundle.read("memory", rule.bundleMemory);
        });
        map.choose<Combine>("combine", rule.combine, {{"largest", Combine::Largest}, {"sum", Combine::Sum}});
        map.choose<Certainty>("estimate", rule.certainty,
                              {{"never", Certainty::Published},
                               {"for-fractions", Certainty::WholeBundlesOnly},
                               {"always", Certainty::Estimate}});
        map.read("assumption", rule.assumption);
        if (rule.certainty != Certainty::Published && rule.assumption.isEmpty()) {
            map.require("assumption");
        }
    }

    void readRules(YamlMap& map)
    {
        map.section("allocation", [&](YamlMap& section) {
            AllocationRules& rules = m_profile.allocation;
            if (const YamlField* share = section.find("memory_with_cores")) {
                rules.memoryWithCores = fraction(*share);
            }
            section.read("default_memory_per_cpu", rules.defaultMemoryPerCpu);
            section.read("cores_raised_to_gpu_share", rules.coresRaisedToGpuShare);
            section.read("other_partitions", rules.takesOtherPartitions);
            section.read("max_array_tasks", rules.mostArrayTasks);
            section.read("max_interactive_time", rules.longestInteractive);
            section.read("time_bins", rules.timeBins);
            std::sort(rules.timeBins.begin(), rules.timeBins.end());
        });
        map.list("required", m_profile.required, [](YamlMap& item, RequiredOption& rule) {
            rule.anyOf = optionsNamed(item.require("any_of"));
            if (const YamlField* unverified = item.find("unverified")) {
                rule.unverified = optionsNamed(*unverified);
            }
        });
        map.list("refused", m_profile.refused, [](YamlMap& item, RefusedOption& rule) {
            rule.option = optionNamed(item.require("option"));
            item.read("value", rule.value);
        });
        if (const YamlField* checks = map.find("checks")) {
            for (const YamlField& entry : checks->entries()) {
                entry.readMap([&](YamlMap& item) {
                    CheckSetting& setting = m_profile.checks[entry.key()];
                    item.read("enabled", setting.enabled);
                    item.choose<std::optional<Severity>>(
                        "severity", setting.severity,
                        {{"advice", Severity::Advice}, {"warning", Severity::Warning}, {"error", Severity::Error}});
                    item.read("note", setting.note);
                });
            }
        }
    }

    void readQuestions(YamlMap& map)
    {
        SiteQuestions& questions = m_profile.questions;
        map.section("account", [&](YamlMap& section) {
            section.require("help").readInto(questions.accountHelp);
            section.read("example", questions.accountExample);
        });
        map.section("partition", [&](YamlMap& section) { section.require("help").readInto(questions.partitionHelp); });
        map.section("licenses", [&](YamlMap& section) {
            section.require("help").readInto(questions.licencesHelp);
            section.read("for_paths", questions.licenceForPath);
            section.read("suffixes_to_drop", questions.licenceSuffixes);
        });
        map.section("comment", [&](YamlMap& section) {
            section.require("help").readInto(questions.commentHelp);
            section.require("fields");
            section.list("fields", questions.commentFields, [](YamlMap& item, CommentField& field) {
                item.require("key").readInto(field.key);
                item.require("label").readInto(field.label);
                item.require("values").readInto(field.values);
                item.require("default").readInto(field.fallback);
                if (!field.values.contains(field.fallback)) {
                    item.require("default").fail(Text::tr("must be one of: %1").arg(Text::list(field.values)));
                }
                item.read("former_values", field.formerValues);
            });
        });
    }

    void readConventions(YamlMap& map)
    {
        using Interactive = Conventions::Interactive;
        Conventions& script = m_profile.conventions;
        if (const YamlField* shebang = map.find("shebang")) {
            script.shebang = matchingText(*shebang, "#!(/usr)?/bin/(env )?bash( -l)?", "#!/bin/bash -l");
        }
        map.choose<Option>("gpu_option", script.gpuOption,
                           {{"gpus-per-node", Option::GpusPerNode}, {"gres", Option::Gres}, {"gpus", Option::Gpus}});
        map.read("names_gpu_type", script.namesGpuType);
        map.read("always_memory_per_node", script.alwaysMemoryPerNode);
        map.read("always_tasks_per_node", script.alwaysTasksPerNode);
        map.read("always_cpus_per_task", script.alwaysCpusPerTask);
        map.choose<Interactive>("interactive", script.interactive,
                                {{"salloc", Interactive::Salloc}, {"srun", Interactive::Srun}});
        if (const YamlField* variable = map.find("job_folder_variable")) {
            script.jobFolderVariable = matchingText(*variable, R"([A-Za-z_]\w*)", "SLURM_TMPDIR");
        }
        map.read("job_folder_on_each_node", script.jobFolderOnEachNode);
        map.read("temporary_paths", script.temporaryPaths);
        if (const YamlField* folder = map.find("submit_folder")) {
            script.submitFolder = matchingText(*folder, R"([\w/$.-]+)", "/scratch/$USER");
        }
        map.read("python_module", script.pythonModule);
        map.read("wheelhouse", script.hasWheelhouse);
        if (const YamlField* host = map.find("login_host")) {
            script.loginHost = matchingText(*host, R"(\w[\w.-]*)", "login.example.org");
        }
        if (const YamlField* address = map.find("portal")) {
            script.portal = matchingText(*address, R"(https://\w[\w./-]*)", "https://portal.example.org");
        }
        if (const YamlField* command = map.find("budget_command")) {
            script.budgetCommand = matchingText(*command, R"(\w[\w -]*)", "idracct");
        }
    }

    void readThresholds(YamlMap& map)
    {
        Thresholds& thresholds = m_profile.thresholds;
        map.read("memory_margin", thresholds.memoryMargin);
        map.read("time_margin", thresholds.timeMargin);
        for (const auto& [key, value] :
             {std::pair("low_cpu_efficiency", &thresholds.lowCpuEfficiency),
              std::pair("low_memory_efficiency", &thresholds.lowMemoryEfficiency),
              std::pair("low_time_efficiency", &thresholds.lowTimeEfficiency),
              std::pair("low_gpu_use", &thresholds.lowGpuUse), std::pair("very_low_gpu_use", &thresholds.veryLowGpuUse),
              std::pair("idle_use", &thresholds.idleUse), std::pair("good_scaling", &thresholds.goodScaling)}) {
            if (const YamlField* field = map.find(key)) {
                *value = fraction(*field);
            }
        }
        map.read("shortest_useful_run", thresholds.shortestUsefulRun);
        map.read("smallest_memory_gain", thresholds.smallestMemoryGain);
        map.read("smallest_time_gain", thresholds.smallestTimeGain);
        map.read("checkpoint_after", thresholds.checkpointAfter);
        map.read("shortest_idle_phase", thresholds.shortestIdlePhase);
        map.read("most_threads_per_core", thresholds.mostThreadsPerCore);
        map.read("heavy_disk_traffic", thresholds.heavyDiskTraffic);
        map.read("short_run", thresholds.shortRun);
        map.read("many_runs", thresholds.manyRuns);
        map.read("outlier_factor", thresholds.outlierFactor);
        map.read("clear_gpu_gain", thresholds.clearGpuGain);
    }

    Profile m_profile;
    Partition m_everyPartition;
    QList<std::function<void()>> m_references;
};

} // namespace

Result<ProfilePointer> loadProfile(const QByteArray& yaml, const QString& fileName)
{
    try {
        return std::make_shared<const Profile>(ProfileReader().read(YamlField::parse(yaml, fileName)));
    } catch (const YamlMistake& mistake) {
        return failure(mistake.message);
    }
}

} // namespace bw
