// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ledger/assessment.h"

#include <QHash>

#include <array>

namespace bw {

/// The rules for each cluster that the jobs name, and for the rest.
struct Rules {
    ProfilePointer usual;
    QHash<QString, ProfilePointer> byCluster;

    /// Looks the clusters up among the built-in profiles.
    static Rules forEachCluster(const QList<Job>& jobs, const ProfilePointer& usual);
    const ProfilePointer& of(const Job& job) const;
    /// The names of the profiles.
    Text describe() const;
};

/// The built-in site that the first job to name its cluster names; null where there is none.
ProfilePointer profileOfJobs(const QList<Job>& jobs);

/// Many jobs with their assessments, made ready for quick sorting, filtering and grouping.
class Ledger
{
public:
    /// The columns of text come first.
    enum Column : int {
        Name,
        User,
        Account,
        State,
        Array,
        Partition,
        Id,
        Start,
        HeldCores,
        HeldGpus,
        HeldMemory,
        Limit,
        Elapsed,
        BusyCores,
        PeakMemory,
        CpuShare,
        MemoryShare,
        TimeShare,
        GpuShare,
        Charged,
        Unused,
        Findings
    };
    using Rows = std::vector<int>;

    struct Filter {
        QString words; ///< Each must be in the job's id, name, user, account, state or partition.
        QString findingId;
        /// From least up to but not including most. For a column of text, these are places in its order.
        struct Range {
            Column column;
            double least;
            double most;
        };
        QList<Range> ranges;
    };

    Ledger() = default;
    Ledger(QList<Job> jobs, Rules rules);

    const QList<Job>& jobs() const { return m_jobs; }
    const Rules& rules() const { return m_rules; }
    const Assessment& assessment(int row) const { return m_assessments[row]; }

    static Text heading(Column column);
    static bool isText(Column column) { return column <= Partition; }
    /// By what a column sorts: MiB, seconds, shares of 1, or a text's place in its order. NaN is unknown.
    double value(int row, Column column) const;
    /// A figure of that column, in words.
    static Text describe(Column column, double value);
    Text text(int row, Column column) const;
    bool hasAny(Column column) const { return m_isFilled[column]; }
    const QString& textAt(Column column, int place) const { return m_texts[column].sorted[place]; }
    qsizetype textCount(Column column) const { return m_texts[column].sorted.size(); }
    /// The id and title of each finding that some job has.
    QList<std::pair<QString, Text>> findings() const;

    Rows matching(const Filter& filter) const;
    /// Unknown values go last either way.
    void sort(Rows& rows, Column column, Qt::SortOrder order) const;
    Totals totals(const Rows& rows) const;

    /// The runs of the same script as this job: its array, else its namesakes of the same user.
    QList<Job> runsLike(int row) const;

private:
    struct TextIndex {
        QStringList sorted;
        std::vector<int> places; ///< For each row; -1 where it has none.
    };
    static QStringView textOf(const Job& job, Column column);
    TextIndex indexOf(Column column) const;

    QList<Job> m_jobs;
    Rules m_rules;
    std::vector<Assessment> m_assessments;
    std::array<TextIndex, Partition + 1> m_texts;
    std::array<bool, Findings + 1> m_isFilled{};
};

} // namespace bw
