// SPDX-License-Identifier: GPL-3.0-or-later
#include "explain/completion.h"

#include "slurm/variables.h"

#include <QRegularExpression>

namespace bw {
namespace {

QStringList valuesOf(Option option, const Profile& profile)
{
    QStringList values;
    switch (option) {
    case Option::Partition:
        return profile.partitionNames();
    case Option::MailType:
        return mailTypes();
    case Option::Hint:
        return {"nomultithread", "multithread", "compute_bound", "memory_bound"};
    case Option::Licenses:
        return profile.questions.licenceForPath.values();
    case Option::Qos:
        std::ranges::transform(profile.qos, std::back_inserter(values), &Qos::name);
        break;
    case Option::Constraint:
        for (const Partition& partition : profile.partitions) {
            for (const NodeClass& node : partition.nodes) {
                values << node.features;
            }
        }
        break;
    case Option::Gres:
    case Option::Gpus:
    case Option::GpusPerNode:
    case Option::GpusPerTask:
        for (const GpuType& type : profile.conventions.namesGpuType ? profile.gpuTypes : QList{GpuType()}) {
            const GpuRequest one{Gpus(1), type.name};
            values << (type.withdrawn ? QStringList()
                                      : QStringList{option == Option::Gres ? formatGres({one}) : formatGpus(one)});
        }
        break;
    default:
        break;
    }
    return values;
}

} // namespace

Completions completionsFor(const QString& lineSoFar, const Profile& profile)
{
    static const QRegularExpression optionName(R"(^#SBATCH(?:[^#]*\s)(--[\w-]*)$)");
    static const QRegularExpression optionValue(
        R"(^#SBATCH(?:[^#]*\s)(?:--([\w-]+)[= ]|-([A-Za-z]) )(?:\S*,)?([\w.:-]*)$)");
    static const QRegularExpression variable(R"(\$\{?(SL\w*)$)");
    Completions found;
    if (const auto name = optionName.match(lineSoFar); name.hasMatch()) {
        found.typed = name.captured(1);
        for (const OptionSpec& spec : optionTable()) {
            if (spec.existsIn(profile.release)) {
                found.candidates << spec.flag() + (spec.argument == Argument::Required ? "=" : "");
            }
        }
    } else if (const auto value = optionValue.match(lineSoFar); value.hasMatch()) {
        const OptionSpec* spec = value.hasCaptured(1) ? findLongOption(value.capturedView(1), profile.release).value(0)
                                                      : findShortOption(value.capturedView(2).front().toLatin1());
        found = {value.captured(3), spec != nullptr ? valuesOf(spec->option, profile) : QStringList()};
    } else if (const auto use = variable.match(lineSoFar); use.hasMatch()) {
        found = {use.captured(1), slurmVariables()};
    }
    found.candidates.removeIf([&](const QString& candidate) { return !candidate.startsWith(found.typed); });
    found.candidates.sort();
    found.candidates.removeDuplicates();
    if (found.candidates.contains(found.typed)) {
        found.candidates.clear(); // It is complete, and Return must start a new line.
    }
    return found;
}

} // namespace bw
