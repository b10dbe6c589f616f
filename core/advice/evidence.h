// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/analysis.h"
#include "usage/job.h"

namespace bw {

/// What only the user knows about a run.
struct RunFacts {
    /// These two stand in for the script, where there is none.
    bool usesGpu = false;
    bool usesMpi = false;
    bool isRealInput = true;
    bool standsForWholeArray = false;
};

/// A job's CPU figures in physical cores, which on some sites are half of what Slurm reports.
struct CoreUse {
    std::optional<Cores> cores;
    std::optional<double> busy;
    std::optional<double> efficiency() const
    {
        return cores && busy ? std::optional(*busy / cores->real()) : std::nullopt;
    }
};
CoreUse coreUseOf(const Job& job, const Profile& profile);

/// The script that would have asked for what this job was given.
QByteArray scriptImpliedBy(const Job& job, const Profile& profile, const RunFacts& facts);

/// Runs of one script, reduced to what sizing needs: the largest of everything.
struct Evidence {
    Evidence(const QList<Job>& allRuns, const Analysis& analysis, const RunFacts& runFacts);

    const QList<Job>& runs;
    const Script& script;
    const Profile& profile;
    const Thresholds& thresholds;
    const Quote& now;
    RunFacts facts;

    /// The runs that ended well and lasted long enough to be measured. Empty if any run hit a limit.
    QList<const Job*> sound;
    std::optional<Duration> longest;
    std::optional<Memory> peak;   ///< As measured.
    std::optional<Memory> needed; ///< What the whole job must hold for that peak, before any margin.

    std::optional<Memory> neededWithMargin() const;
    /// The time limit for a run of so many seconds: with the margin, and before any warning signal.
    Duration limitFor(double seconds) const;
    /// Why a cut needs the user's word; empty where it does not.
    Text doubtAboutCuts() const;
    Grade gradeOfCuts() const { return doubtAboutCuts().isEmpty() ? Grade::Review : Grade::Question; }
    bool isOneTaskOfArray() const;
    /// The longest that any sound run could take on this many cores, in seconds.
    double worstSecondsOn(Cores cores) const;
    std::optional<Memory> measuredMemoryPerCore() const;

    /// Placed on the first of these options that the script has.
    Finding finding(const QString& id, Severity severity, const Text& title, const Text& message,
                    const QList<Option>& options = {}) const;
    /// The fix and what follows from it; nothing where the site would refuse it or it changes nothing.
    std::optional<std::pair<Fix, Quote>> tryWish(Wish wish, const Text& title, Grade grade = Grade::Review) const;

    /// The charge for a run like the measured one, as it is and under another request. Sites charge elapsed time, so
    /// this, and not the charge at the time limit, is what a fix saves.
    std::optional<std::pair<double, double>> chargeOfRun(const Quote& after) const;
    /// That saving in words, or that the gain is only a shorter wait.
    Text gain(const Quote& after) const;
};

/// A mean of about one busy core for each process is a program that does not thread.
constexpr bool isSerialLoad(double busyPerTask)
{
    return busyPerTask >= 0.85 && busyPerTask <= 1.01;
}

} // namespace bw
