// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/cells.h"
#include "usage/readers/series_book.h"
#include "usage/readers/series_columns.h"

namespace bw {

/// Rows of samples under a header. They are kept until the end, since only the whole table shows which way its dates
/// and commas go, and how many GPUs take turns in it.
class SeriesTable
{
public:
    explicit SeriesTable(QStringList names);

    /// Whether the names are those of a table of samples.
    bool isPlausible() const;
    const QStringList& names() const { return m_names; }
    /// A shell loop prints the header again before each round of GPUs.
    void noteRepeatedHeader() { m_blockStarts << m_rows.size(); }

    bool startsWithTime(const Cells& cells) const
    {
        return m_timePlace >= 0 && m_timePlace < std::ssize(cells) && timeIn(cells);
    }
    /// False for a bad row, which leaves no trace.
    bool add(const Cells& cells);
    bool isEmpty() const { return m_rows.isEmpty(); }
    void handOver(Reading& reading);

private:
    /// The rows of one job, node, GPU or named series.
    struct Group {
        QString jobId;
        QString node;
        QString part;
        QString seriesName;
        bool isCore = false;
        QList<UnitKind> units;
    };
    struct Row {
        Moment moment;
        qsizetype group;
    };

    Moment timeIn(const Cells& cells) const;
    qsizetype groupOf(const Cells& cells);
    QList<double> resolvedTimes();
    void separateUnlabelledGpus(const QList<double>& times);
    bool resolveCommas(Reading& reading);
    void addColumn(const Group& group, qsizetype figure, const Samples& samples, Reading& reading);

    QStringList m_names;
    QList<ColumnRole> m_roles;
    QList<qsizetype> m_figurePlaces;
    qsizetype m_timePlace = -1;
    qsizetype m_datePlace = -1;
    QList<Group> m_groups;
    QHash<QString, qsizetype> m_groupPlaces;
    QList<Row> m_rows;
    std::vector<double> m_values; ///< Row by row.
    std::vector<CellFigure> m_rowFigures;
    QList<qsizetype> m_blockStarts{0};
    QList<size_t> m_doubtfulCommas;
    QString m_doubtfulExample;
    bool m_hasDecimalCommas = false;
    bool m_hasDecimalPoints = false;
    Clock m_clock = Clock::Local;
    SeriesBook m_book;
    QSet<QString> m_takenGpus;
};

} // namespace bw
