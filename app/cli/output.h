// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/finding.h"

#include <QJsonArray>
#include <QJsonObject>

namespace bw::cli {

void printBytes(const QByteArray& bytes);
/// Control characters from a user's file are blanked, so that they cannot drive the terminal.
void printLine(const Text& text);
void printError(const Text& text);
void printJson(const QJsonObject& object);
void printTable(const QList<QStringList>& rows);

/// "place: severity: message [id]", and the fix if there is one.
void printFinding(const QString& place, const Finding& finding);

QJsonArray toJson(const QList<Finding>& findings);

/// Unknown is null.
QJsonValue toJson(std::optional<double> value);
template <typename Tag>
QJsonValue toJson(std::optional<Quantity<Tag>> value)
{
    return value ? QJsonValue(value->value()) : QJsonValue();
}
QJsonValue toJson(const QString& text);

} // namespace bw::cli
