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
    static Text mebibytes(double amount);
    static Text joined(std::vector<Text> parts, const QString& separator = QStringLiteral(" "));
    static Text list(const QStringList& items);

    /// Fills %1, %2… in one pass, so a "%1" inside a user's text stays as it is.
    template <typename... Arguments>
    Text arg(const Arguments&... arguments) const
    {
        Text filled = *this;
        (filled.m_arguments.emplace_back(arguments), ...);
        return filled;
    }

    bool isEmpty() const;
    QString toString() const;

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
    struct Joined {
        QString separator;
    };

    QString filledIn(const QString& pattern) const;

    std::variant<QString, Phrase, Number, Translations, Joined> m_value;
    std::vector<Text> m_arguments;
};

} // namespace bw
