// SPDX-License-Identifier: GPL-3.0-or-later
#include "profile/yaml_field.h"

#include "base/files.h"
#include "base/language.h"
#include "base/spelling.h"
#include "slurm/values.h"

#include <QMap>
#include <QRegularExpression>

namespace bw {
namespace {

/// Aliases let a small file describe a huge tree. Real profiles have a few thousand values.
constexpr int mostYamlValues = 200'000;
constexpr size_t mostYamlItems = 2000;
constexpr size_t longestYamlText = 20'000;
constexpr double largestYamlNumber = 1e12;

} // namespace

YamlField::YamlField(const YAML::Node& node, std::shared_ptr<Document> document, QString key, int line)
    : m_node(std::make_shared<const YAML::Node>(node))
    , m_document(std::move(document))
    , m_key(std::move(key))
    , m_line(line)
{
    // An alias to a long text costs its length each time.
    const size_t length = node.IsScalar() ? node.Scalar().size() : 0;
    m_document->valuesRead += 1 + static_cast<int>((length + m_key.size()) / 200);
    if (m_document->valuesRead > mostYamlValues || length > longestYamlText || node.size() > mostYamlItems) {
        fail(Text::tr("the file holds too many values"));
    }
}

YamlField YamlField::parse(const QByteArray& bytes, const QString& file)
{
    try {
        return {YAML::Load(decodeText(bytes).toStdString()), std::make_shared<Document>(file), {}, 1};
    } catch (const YAML::Exception& error) {
        throw YamlMistake{Text::tr("%1, line %2: this is not valid YAML (%3).")
                              .arg(file, QString::number(error.mark.line + 1), QString::fromStdString(error.msg))};
    }
}

void YamlField::fail(const Text& reason) const
{
    const QString line = QString::number(m_line);
    throw YamlMistake{m_key.isEmpty()
                          ? Text::tr("%1, line %2: %3").arg(m_document->file, line, reason)
                          : Text::tr("%1, line %2, key “%3”: %4").arg(m_document->file, line, m_key, reason)};
}

void YamlField::readInto(QString& value) const
{
    // Values end up in scripts, where a line break would start a command and a change of direction would hide one.
    static const QRegularExpression control(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    value = m_node->IsScalar() ? QString::fromStdString(m_node->Scalar()).trimmed() : QString();
    if (value.isEmpty() || value.contains(control)) {
        fail(Text::tr("must be one line of text"));
    }
}

void YamlField::readInto(bool& value) const
{
    if (!YAML::convert<bool>::decode(*m_node, value)) {
        fail(Text::tr("must be one of: %1").arg(Text::list({"true", "false"})));
    }
}

void YamlField::readInto(double& value) const
{
    bool isNumber = false;
    value = as<QString>().toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < 0 || value > largestYamlNumber) {
        fail(Text::tr("must be a number such as 2.5, and not negative"));
    }
}

void YamlField::readInto(qint64& value) const
{
    value = parseInteger(as<QString>()).value_or(0);
    if (value <= 0) {
        fail(Text::tr("must be a whole number above zero"));
    }
}

void YamlField::readInto(Memory& value) const
{
    static const QRegularExpression pattern(R"(^([0-9]{1,9}(?:\.[0-9]+)?)([MGT])\z)");
    const auto match = pattern.match(as<QString>());
    value = Memory::roundedDown(match.captured(1).toDouble() * parseMemory(u'1' + match.captured(2))->real());
    if (value.isZero()) {
        fail(Text::tr("must be an amount of memory with its unit, such as 4G or 256000M"));
    }
}

void YamlField::readInto(Duration& value) const
{
    static const QRegularExpression pattern(R"(^([0-9]{1,6}) ?(s|min|h|d)\z)");
    static const QMap<QString, qint64> seconds{{"s", 1}, {"min", 60}, {"h", 3600}, {"d", 86400}};
    const auto match = pattern.match(as<QString>());
    value = Duration(match.captured(1).toLongLong() * seconds.value(match.captured(2)));
    if (value == Duration::zero()) {
        fail(Text::tr("must be a time with its unit, such as 10min, 20h or 7d"));
    }
}

void YamlField::readInto(Text& value) const
{
    if (!m_node->IsMap()) {
        value = as<QString>();
        return;
    }
    Text::Translations translations;
    readMap([&](YamlMap& map) {
        map.require("en");
        for (const Language& language : languages()) {
            if (const YamlField* text = map.find(language.code)) {
                translations[language.code] = text->as<QString>();
            }
        }
    });
    value = translations;
}

void YamlField::readInto(QMap<QString, QString>& values) const
{
    values.clear();
    for (const YamlField& entry : entries()) {
        values[entry.key()] = entry.as<QString>();
    }
}

QList<YamlField> YamlField::items() const
{
    if (!m_node->IsSequence()) {
        fail(Text::tr("must be a list"));
    }
    QList<YamlField> fields;
    for (const YAML::Node& item : *m_node) {
        fields << YamlField(item, m_document, m_key, item.Mark().line + 1);
    }
    return fields;
}

QList<YamlField> YamlField::entries() const
{
    if (!m_node->IsMap()) {
        fail(Text::tr("must hold keys with their values"));
    }
    QList<YamlField> fields;
    QSet<QString> seen;
    for (const auto& entry : *m_node) {
        fields << YamlField(entry.second, m_document, QString::fromStdString(entry.first.Scalar()),
                            entry.first.Mark().line + 1);
        if (seen.contains(fields.last().key())) {
            fields.last().fail(Text::tr("appears twice"));
        }
        seen << fields.last().key();
    }
    return fields;
}

void YamlField::readMap(const std::function<void(YamlMap&)>& reader) const
{
    YamlMap map(*this);
    reader(map);
    map.refuseUnknownKeys();
}

const YamlField* YamlMap::find(const QString& key)
{
    m_known << key;
    const auto found = std::ranges::find(std::as_const(m_entries), key, &YamlField::key);
    return found == m_entries.cend() ? nullptr : &*found;
}

const YamlField& YamlMap::require(const QString& key)
{
    if (const YamlField* found = find(key)) {
        return *found;
    }
    for (const YamlField& entry : std::as_const(m_entries)) {
        if (!m_known.contains(entry.key()) && closestSpelling(entry.key(), {key}) == key) {
            entry.fail(Text::tr("is not a known key; did you mean “%1”?").arg(key));
        }
    }
    m_field.fail(Text::tr("the key “%1” is missing").arg(key));
}

void YamlMap::section(const QString& key, const std::function<void(YamlMap&)>& reader)
{
    if (const YamlField* found = find(key)) {
        found->readMap(reader);
    }
}

void YamlMap::refuseUnknownKeys() const
{
    for (const YamlField& entry : m_entries) {
        if (!m_known.contains(entry.key())) {
            const QString meant = closestSpelling(entry.key(), m_known);
            entry.fail(meant.isEmpty() ? Text::tr("is not a known key; the keys here are: %1").arg(Text::list(m_known))
                                       : Text::tr("is not a known key; did you mean “%1”?").arg(meant));
        }
    }
}

} // namespace bw
