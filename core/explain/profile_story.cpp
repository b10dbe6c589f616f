// SPDX-License-Identifier: GPL-3.0-or-later
#include "explain/profile_story.h"

#include "explain/cost_story.h"
#include "profile/site_comment.h"

namespace bw {
namespace {

Text describeRule(const ChargeRule& rule, const Profile& profile)
{
    if (rule.rate == 0) {
        return Text::tr("This partition is not charged.");
    }
    const auto each = [&](const Text& pattern, std::optional<double> bundle) {
        return bundle ? pattern.arg(Text::number(rule.rate / *bundle, 4)) : Text();
    };
    const Text prices =
        Text::joined({each(Text::tr("%1 for a core"), rule.bundleCores),
                      each(Text::tr("%1 for a GB"),
                           rule.bundleMemory ? std::optional(*rule.bundleMemory / gibibytes(1)) : std::nullopt),
                      each(Text::tr("%1 for a GPU"), rule.bundleGpus)},
                     " · ");
    const bool hasOneTerm = (rule.bundleCores ? 1 : 0) + (rule.bundleMemory ? 1 : 0) + (rule.bundleGpus ? 1 : 0) == 1;
    return Text::joined((hasOneTerm ? Text::tr("An hour costs, in %1: %2.")
                         : rule.combine == ChargeRule::Combine::Sum
                             ? Text::tr("An hour costs the sum of these, in %1: %2.")
                         : rule.combine == ChargeRule::Combine::Largest
                             ? Text::tr("An hour costs the largest of these, in %1: %2.")
                             : Text::tr("An hour costs the larger of cores and memory, plus the GPUs, in %1: %2."))
                            .arg(profile.findUnit(rule.unit)->name, prices),
                        Text(rule.certainty == ChargeRule::Certainty::Published ? Text() : rule.assumption));
}

std::vector<Text> hardwareOf(const Profile& profile)
{
    std::vector<Text> lines;
    for (const Partition& partition : profile.partitions) {
        std::vector<Text> classes;
        for (const NodeClass& node : partition.nodes) {
            const Text size = describeNode(node, profile.findGpuType(node.gpuType));
            classes.push_back(size.isEmpty() || !node.count ? (node.count ? Text(*node.count) : size)
                                                            : Text::tr("%1 (%2)").arg(*node.count, size));
        }
        const Text name = !partition.name.isEmpty() ? partition.name
                          : partition.hasGpus()     ? Text::tr("GPU nodes")
                                                    : Text::tr("CPU nodes");
        classes.push_back(partition.limits.time ? Text::tr("up to %1").arg(*partition.limits.time) : Text());
        lines.push_back(Text::joined(
            {Text::tr("%1: %2").arg(name, Text::joined(classes, " · ")), describeRule(partition.charge, profile)},
            "\n"));
    }
    return lines;
}

std::vector<Text> wordsPutIntoScripts(const Profile& profile)
{
    const Conventions& site = profile.conventions;
    QMap<Option, QStringList> values{{Option::Comment, {composeComment({}, profile)}},
                                     {Option::Licenses, profile.questions.licenceForPath.values()}};
    QStringList modules{site.pythonModule};
    QStringList hosts{site.loginHost};
    for (const Partition& partition : profile.partitions) {
        values[Option::Partition] << partition.name;
        values[Option::Constraint] << partition.constraint;
        values[Option::Qos] << partition.qos;
        values[Option::Account] << (partition.accountSuffix.isEmpty() ? QString() : "…" + partition.accountSuffix);
        modules << partition.modules;
        hosts << partition.loginHost;
    }
    for (const GpuType& type : profile.gpuTypes) {
        values[site.gpuOption] << (site.gpuOption == Option::Gres ? "gpu:" + type.name : type.name);
    }
    for (auto [option, word] : profile.presets.asKeyValueRange()) {
        values[option] << word;
    }
    std::vector<Text> lines{site.shebang, profile.signature().isEmpty() ? QString() : "# " + profile.signature()};
    const auto add = [&](const QString& start, QStringList words) {
        words.removeDuplicates();
        words.removeAll(QString());
        lines.emplace_back(words.isEmpty() ? QString() : start + words.join(" | "));
    };
    for (auto [option, words] : values.asKeyValueRange()) {
        add("#SBATCH " + specOf(option).flag() + u'=', words);
    }
    add("module load ", modules);
    add("$", {site.jobFolderVariable});
    add("ssh ", hosts);
    add("cd ", {site.submitFolder});
    add({}, {site.budgetCommand});
    add({}, {site.portal});
    std::erase_if(lines, std::mem_fn(&Text::isEmpty));
    return lines;
}

} // namespace

QList<Passage> describeProfile(const Profile& profile)
{
    Passage sources{Text::tr("Sources")};
    if (!profile.checked.isEmpty()) {
        sources.lines.push_back(
            Text::tr("Figures checked: %1. The site's own documentation has the last word.").arg(profile.checked));
    }
    for (const Source& source : profile.sources) {
        sources.lines.push_back(Text::joined({source.title, source.url}, "\n"));
    }
    QList<Passage> passages{
        {profile.name, {profile.about, profile.retired}},
        {Text::tr("What it can put into a script or a command"), wordsPutIntoScripts(profile), true},
        {Text::tr("Unverified"), {profile.unverified.begin(), profile.unverified.end()}},
        {Text::tr("Nodes and charges"), hardwareOf(profile)},
        sources};
    std::erase_if(passages.first().lines, std::mem_fn(&Text::isEmpty));
    passages.removeIf(
        [&](const Passage& passage) { return passage.lines.empty() && &passage != passages.constData(); });
    return passages;
}

} // namespace bw
