// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <QHash>

namespace bw {

/// One node, partition or configuration as Slurm describes it, with its keys in lower case.
class Record
{
public:
    void set(const QString& key, const QString& value);
    /// Empty for what Slurm writes as unset or unlimited.
    QString text(const QString& key) const;
    std::optional<qint64> number(const QString& key) const;
    bool has(const QString& key, QStringView word) const { return text(key).contains(word, Qt::CaseInsensitive); }
    bool mentions(const QString& key) const { return m_values.contains(key); }
    bool isEmpty() const { return m_values.isEmpty(); }
    /// Takes what it lacks from the other.
    void fillFrom(const Record& other);

private:
    QHash<QString, QString> m_values;
};

/// What scontrol, sinfo and slurm.conf say of a cluster, in any order and any mix.
struct SiteDump {
    Record config;
    QList<Record> partitions;
    QList<Record> nodes; ///< One for each name.
    QMap<QString, Record> nodeSets;
    /// Defaults that are not named are Slurm's own, and not merely unknown.
    bool hasConfig = false;
    QStringList includes;
    bool isTooLarge = false;
};

SiteDump readSiteDump(const QString& text);

/// "c[01-03,7],g1" as each name. Empty if there are more than any cluster has.
QStringList hostsIn(const QString& list);

} // namespace bw
