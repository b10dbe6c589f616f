// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/quantity.h"

#include <QStringView>

#include <optional>
#include <vector>

// Figures as programs print them and spreadsheets save them again. Nothing comes back for what is not one.
namespace bw {

constexpr double bytesInMebibyte = 1024.0 * 1024.0;

constexpr bool isDigit(QChar c)
{
    return c.unicode() >= u'0' && c.unicode() <= u'9';
}

/// At most 15 digits, so that no sum of such numbers overflows.
inline std::optional<qint64> wholeIn(QStringView text)
{
    qint64 value = 0;
    for (const QChar c : text.left(15)) {
        if (!isDigit(c)) {
            return {};
        }
        value = value * 10 + (c.unicode() - u'0');
    }
    return text.isEmpty() || text.size() > 15 ? std::nullopt : std::optional(value);
}

/// With a decimal point or comma, and perhaps an exponent. Never negative.
std::optional<double> decimalIn(QStringView text);
/// "1.50G", "7.9GB", "980 MiB" or "4 Go", all powers of 1024. A bare number is in the plain unit.
std::optional<double> bytesIn(QStringView text, double plainUnit = 1);
/// "[D-]HH:MM:SS[.f]", or "MM:SS[.f]".
std::optional<double> secondsIn(QStringView text);

template <typename Count>
std::optional<Count> countIn(QStringView text)
{
    const auto whole = wholeIn(text);
    return whole ? std::optional(Count(*whole)) : std::nullopt;
}

inline std::optional<Duration> asDuration(std::optional<double> seconds)
{
    return seconds ? std::optional(Duration(std::llround(*seconds))) : std::nullopt;
}

/// Zero means that nothing was sampled, and old releases print missing data as exabytes.
std::optional<Bytes> measuredBytes(std::optional<double> bytes);
std::optional<Memory> allocatedMemory(std::optional<double> bytes);

/// Seconds since 1970 on the clock as written. 03/04/2026 has two readings; other dates have the same twice.
struct Moment {
    std::optional<double> dayFirst;
    std::optional<double> monthFirst;
    bool isEpoch = false;

    explicit operator bool() const { return dayFirst || monthFirst; }
    std::optional<double> certain() const
    {
        return dayFirst && monthFirst && dayFirst != monthFirst ? std::nullopt : dayFirst ? dayFirst : monthFirst;
    }
};
Moment momentIn(QStringView text);

using Cells = std::vector<QStringView>;

/// Quoted cells lose their outer quotes, but keep doubled inner ones for unquoted() to undo.
void splitCells(QStringView line, QStringView separator, Cells& cells);
QString unquoted(QStringView cell);
Cells wordsOf(QStringView line);

/// Without the indentation, quotation marks and comment signs that a paste may carry in front.
QStringView withoutMargin(QStringView line);

} // namespace bw
