// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/job.h"

#include <QDate>

namespace bw {

/// A project's hours of one type.
struct Budget {
    struct Member {
        QString login;
        double hours = 0;
        qint64 jobs = 0;
    };

    QString project;
    QString hourType; ///< CPU, V100…
    QDate from;
    QDate until;
    double allocated = 0;
    double used = 0;
    double refunded = 0;
    QList<Member> members;

    double left() const { return allocated - used; }
};

/// A column of figures whose meaning or unit the file does not give.
struct UnclearColumn {
    QString name;
    Text largestValue;
};

/// The user's answers: the key of a meaning, for the name of each unclear column.
using ColumnMapping = QMap<QString, QString>;

/// What the readers give.
struct Usage {
    QList<Job> jobs;
    QList<Budget> budgets;
    QList<UnclearColumn> unclearColumns;
    QList<Text> notices; ///< What could not be read.

    bool isEmpty() const { return jobs.isEmpty() && budgets.isEmpty() && unclearColumns.isEmpty(); }
};

} // namespace bw
