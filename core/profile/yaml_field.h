// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "base/text.h"

#include <QSet>
#include <yaml-cpp/yaml.h>

#include <functional>
#include <optional>

namespace bw {

/// Thrown inside a loader only; YamlField::read turns it into a Result.
struct YamlMistake {
    Text message;
};

class YamlMap;

/// One value of a YAML file, which knows its place for the sake of error messages.
class YamlField
{
public:
    /// Runs the reader on a file's root, and gives its first mistake.
    static Result<void> read(const QByteArray& bytes, const QString& file,
                             const std::function<void(const YamlField&)>& reader);
    /// Throws YamlMistake, also for bad syntax.
    static YamlField parse(const QByteArray& bytes, const QString& file);

    static Text adviceOnText();

    [[noreturn]] void fail(const Text& reason) const;

    void readInto(QString& value) const;
    void readInto(bool& value) const;
    void readInto(double& value) const;
    void readInto(qint64& value) const;
    void readInto(Memory& value) const;
    void readInto(Duration& value) const;
    /// A plain name, or a map with a text for each language.
    void readInto(Text& value) const;

    template <typename Tag>
    void readInto(Quantity<Tag>& value) const
    {
        value = Quantity<Tag>(as<qint64>());
    }

    template <typename Value>
    void readInto(std::optional<Value>& value) const
    {
        value = as<Value>();
    }

    template <typename Value>
    void readInto(QList<Value>& values) const
    {
        values.clear();
        for (const YamlField& item : items()) {
            values << item.as<Value>();
        }
    }

    void readInto(QMap<QString, QString>& values) const;

    template <typename Value>
    Value as() const
    {
        Value value{};
        readInto(value);
        return value;
    }

    template <typename Value>
    Value choice(const QList<std::pair<QString, Value>>& choices) const
    {
        QStringList names;
        for (const auto& [name, value] : choices) {
            if (name.compare(as<QString>(), Qt::CaseInsensitive) == 0) {
                return value;
            }
            names << name;
        }
        fail(Text::tr("This must be one of: %1.").arg(Text::list(names)));
    }

    QString matching(const QString& pattern, const QString& example) const;
    double aboveZero() const;
    /// From 0.01 or "1%" to 1.
    double share() const;
    /// Text of several lines, such as a script.
    QString lines() const;
    /// The same, in one language or in several.
    Text prose() const;

    QList<YamlField> items() const;
    QList<YamlField> entries() const;
    /// Runs the reader on this map, then refuses any key that it did not ask for.
    void readMap(const std::function<void(YamlMap&)>& reader) const;
    const QString& key() const { return m_key; }
    bool isMap() const { return m_node->IsMap(); }
    bool is(const char* word) const { return m_node->IsScalar() && m_node->Scalar() == word; }

private:
    struct Document {
        QString file;
        std::string source;
        int valuesRead = 0;
    };

    Text inEachLanguage(const std::function<QString(const YamlField&)>& textOf) const;

    YamlField(const YAML::Node& node, std::shared_ptr<Document> document, QString key, int line);

    /// By pointer, because assigning to a YAML::Node changes the tree that it belongs to.
    std::shared_ptr<const YAML::Node> m_node;
    std::shared_ptr<Document> m_document;
    QString m_key;
    int m_line;
};

class YamlMap
{
public:
    explicit YamlMap(const YamlField& field)
        : m_field(field)
        , m_entries(field.entries())
    {
    }

    const YamlField* find(const QString& key);
    const YamlField& require(const QString& key);

    /// Leaves the value alone where the key is absent.
    template <typename Value>
    void read(const QString& key, Value& value)
    {
        if (const YamlField* field = find(key)) {
            field->readInto(value);
        }
    }

    template <typename Value>
    void choose(const QString& key, Value& value, const QList<std::pair<QString, Value>>& choices)
    {
        if (const YamlField* field = find(key)) {
            value = field->choice(choices);
        }
    }

    void section(const QString& key, const std::function<void(YamlMap&)>& reader);

    /// A list of maps, which replaces any earlier list. Each item starts as a copy of the pattern.
    template <typename Item, typename Reader>
    void list(const QString& key, QList<Item>& items, const Reader& reader, const Item& pattern = {})
    {
        if (const YamlField* field = find(key)) {
            items.clear();
            for (const YamlField& item : field->items()) {
                item.readMap([&](YamlMap& map) { reader(map, items.emplace_back(pattern)); });
            }
        }
    }

    void requireFormat(int newest);
    void refuseUnknownKeys() const;
    const YamlField& field() const { return m_field; }

private:
    YamlField m_field;
    QList<YamlField> m_entries;
    QStringList m_known;
};

/// Whether each of these keys starts a line near the top, in a file that is no script.
bool hasYamlKeys(const QByteArray& bytes, const QStringList& keys);

} // namespace bw
