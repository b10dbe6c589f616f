// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "profile/profile.h"
#include "profile/yaml_field.h"

// What the parts of the loader share.
namespace bw {

/// Reads the units, GPUs, QoS and partitions of one file after another.
class HardwareReader
{
public:
    explicit HardwareReader(Profile& profile)
        : m_profile(profile)
    {
    }

    void read(YamlMap& map);
    /// Once every file is read, since a name may be defined after its use.
    void checkReferences() const;

private:
    template <typename Item>
    QString reference(const YamlField& field, const Item* (Profile::*find)(const QString&) const);
    template <typename Item>
    void readReferences(YamlMap& map, const QString& key, QStringList& names,
                        const Item* (Profile::*find)(const QString&) const);

    void readAmendments(YamlMap& map);
    void readGpuType(YamlMap& map, GpuType& type);
    void readPartitionRules(YamlMap& map, Partition& partition);
    void readPartition(YamlMap& map, Partition& partition);
    void readNode(YamlMap& map, NodeClass& node);
    void readCharge(YamlMap& map, ChargeRule& rule, int threadsPerCore);

    Profile& m_profile;
    Partition m_everyPartition;
    QList<std::function<void()>> m_references;
};

} // namespace bw
