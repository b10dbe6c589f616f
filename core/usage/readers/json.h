// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <optional>
#include <simdjson.h>

namespace bw {

/// A value of a parsed document, or none. Asking for what is not there gives none again.
class Json
{
public:
    Json() = default;
    // NOLINTNEXTLINE(modernize-pass-by-value): it is two pointers
    Json(simdjson::simdjson_result<simdjson::dom::element> element)
        : m_element(element)
    {
    }

    Json operator[](std::string_view key) const { return m_element[key]; }
    bool isObject() const { return m_element.is_object(); }
    bool isArray() const { return m_element.is_array(); }
    bool isTrue() const
    {
        bool value = false;
        return m_element.get(value) == simdjson::SUCCESS && value;
    }
    Json first() const { return m_element.at(0); }
    Json second() const { return m_element.at(1); }

    std::string_view bytes() const
    {
        std::string_view value;
        return m_element.get(value) == simdjson::SUCCESS ? value : std::string_view();
    }
    QString text() const { return QString::fromUtf8(bytes()); }

    /// Never negative: Slurm writes -2 for what it does not know.
    std::optional<double> number() const
    {
        double value = 0;
        return m_element.get(value) == simdjson::SUCCESS && value >= 0 && value < 1e24 ? std::optional(value)
                                                                                       : std::nullopt;
    }

    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        if (simdjson::dom::array items; m_element.get(items) == simdjson::SUCCESS) {
            for (simdjson::dom::element item : items) {
                visit(Json(std::move(item))); // NOLINT(performance-move-const-arg): the result takes only an rvalue
            }
        }
    }

    template <typename Visit>
    void forEachMember(const Visit& visit) const
    {
        if (simdjson::dom::object members; m_element.get(members) == simdjson::SUCCESS) {
            for (simdjson::dom::key_value_pair member : members) {
                visit(QString::fromUtf8(member.key),
                      Json(std::move(member.value))); // NOLINT(performance-move-const-arg)
            }
        }
    }

private:
    simdjson::simdjson_result<simdjson::dom::element> m_element{simdjson::NO_SUCH_FIELD};
};

} // namespace bw
