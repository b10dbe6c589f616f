// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace bw {

struct DiffLine {
    enum class Change : char { Kept = ' ', Removed = '-', Added = '+' };
    Change change;
    QByteArray text; ///< With its line ending.
};

/// Every line of both texts, in reading order.
QList<DiffLine> diffLines(const QByteArray& before, const QByteArray& after);

/// The form that patch reads; empty where the texts are the same.
QByteArray unifiedDiff(const QByteArray& before, const QByteArray& after, const QString& name);

} // namespace bw
