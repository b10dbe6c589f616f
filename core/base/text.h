// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/quantity.h"

#include <QMap>
#include <QString>
#include <QStringList>

#include <variant>
#include <vector>

namespace bw {

/// Something to tell the user, kept with its typed arguments and put into the current language only when shown.
/// It is always plain text: whoever shows it as rich text escapes the result.
class Text
{
public:
    using Translations = QMap<QString, QString>; ///< By language code; a profile's own words.

    Text() = default;
    Text(QString verbatim)
        : m_value(std::move(verbatim))
    {
    }
    Text(Translations translations)
        : m_value(std::move(translations))
    {
    }
    Text(Memory memory);
    Text(Bytes bytes);
    Text(Duration duration);
    Text(Cores cores);
    Text(Cpus cpus);
    Text(Gpus gpus);
    Text(Nodes nodes);
    Text(Tasks tasks);

    /// A sentence from the catalogues. lupdate finds these calls by their name.
    static Text tr(const char* source, const char* disambiguation = nullptr, qint64 count = -1);
    /// With at most so many decimals, and more only where a small number would show as zero.
    static Text number(double value, int decimals = 2);
    static Text integer(qint64 value);
    static Text percent(double fraction);
    static Text mebibytes(double size);
    static Text joined(std::vector<Text> parts, const QString& separator = QStringLiteral(" "));
    /// With spaces between them, and without copying them.
    template <std::same_as<Text>... Parts>
    static Text joined(Parts... parts)
    {
        std::vector<Text> all;
        all.reserve(sizeof...(parts));
        (all.push_back(std::move(parts)), ...);
        return joined(std::move(all));
    }
    static Text list(const QStringList& items);

    /// Fills %1, %2… in one pass, so a "%1" inside a user's text stays as it is.
    template <typename... Arguments>
    Text arg(Arguments&&... arguments) &&
    {
        m_arguments.reserve(m_arguments.size() + sizeof...(arguments));
        (m_arguments.emplace_back(std::forward<Arguments>(arguments)), ...);
        return std::move(*this);
    }
    template <typename... Arguments>
    Text arg(Arguments&&... arguments) const&
    {
        return Text(*this).arg(std::forward<Arguments>(arguments)...);
    }

    bool isEmpty() const;
    QString toString() const;
    void appendTo(QString& output) const;

private:
    struct Phrase {
        const char* source;
        const char* disambiguation;
        int count;
    };
    struct Number {
        double value;
        int decimals;
    };
    /// A short phrase around one or two numbers, such as "%1 GB". Tables hold so many that they take no allocation.
    struct Amount {
        const char* source;
        double first;
        qint16 second;
        qint8 decimals;
    };
    struct Joined {
        QString separator;
    };

    static Text amount(const Text& phrase, double first, int decimals, qint64 second = 0);
    static Text duration(Duration duration);

    std::variant<QString, Phrase, Number, Amount, Translations, Joined> m_value;
    std::vector<Text> m_arguments;
};

} // namespace bw
