// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/finding.h"

namespace bw::cli {

/// Writes an object straight into its line. QJsonObject takes longer over a job than all the rest of its review.
class JsonObject
{
public:
    explicit JsonObject(QString& output);
    ~JsonObject() { m_output += u'}'; }
    JsonObject(const JsonObject&) = delete;
    JsonObject& operator=(const JsonObject&) = delete;

    template <typename Value>
    JsonObject& add(QStringView key, const Value& value)
    {
        addKey(key);
        write(value);
        return *this;
    }
    /// Empty text is unknown.
    JsonObject& addIfKnown(QStringView key, const QString& text)
    {
        return text.isEmpty() ? add(key, std::nullopt) : add(key, text);
    }

private:
    void addKey(QStringView key);
    void write(std::nullopt_t);
    void write(bool value);
    void write(double value);
    void write(qint64 value) { write(static_cast<double>(value)); }
    void write(int value) { write(static_cast<double>(value)); }
    void write(std::optional<double> value) { write(value.value_or(std::nan(""))); }
    void write(const QString& text);
    void write(const Text& text);
    void write(const Finding& finding);
    void escapeFrom(qsizetype begin);

    template <typename Tag>
    void write(Quantity<Tag> quantity)
    {
        write(quantity.real());
    }
    template <typename Value>
    void write(const std::optional<Value>& value)
    {
        value ? write(*value) : write(std::nullopt);
    }
    template <typename Value>
    void write(const QList<Value>& values)
    {
        m_output += u'[';
        for (const Value& value : values) {
            m_output += &value == values.constData() ? u"" : QStringView(u",");
            write(value);
        }
        m_output += u']';
    }
    /// An inner object, given by the function that fills it.
    template <std::invocable<JsonObject&> Fill>
    void write(const Fill& fill)
    {
        JsonObject inner(m_output);
        fill(inner);
    }

    QString& m_output;
};

template <typename Fill>
void appendJsonLine(QString& output, const Fill& fill)
{
    {
        JsonObject object(output);
        fill(object);
    }
    output += u'\n';
}

} // namespace bw::cli
