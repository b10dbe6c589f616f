// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "advice/subject.h"

#include <QVarLengthArray>

#include <span>

namespace bw {

/// A fix, and the request that follows from it.
struct Grant {
    Fix fix;
    Quote after;
};

/// Runs of one script, reduced to what sizing needs: the largest of everything.
struct Evidence {
    Evidence(std::span<const Job> allRuns, const Subject& judged, const RunFacts& runFacts);

    std::span<const Job> runs;
    const Subject& subject;
    const Profile& profile;
    const Thresholds& thresholds;
    const Quote& now;
    RunFacts facts;

    bool ranOutOfMemory = false;
    bool ranOutOfTime = false;
    /// The runs that ended well and lasted long enough to be measured. Empty if any run hit a limit.
    QVarLengthArray<const Job*, 2> sound;
    /// A sound run is known only from its measurements, which do not say how or when it ended.
    bool lacksAnEnding = false;
    std::optional<Duration> longest;
    std::optional<Memory> peak;   ///< As measured.
    std::optional<Memory> needed; ///< What the whole job must hold for that peak, before any margin.
    /// Of the sound run that kept the most cores busy, if every one left cores idle.
    CoreUse idleCores;
    /// What would remove those idle cores, before memory and time are thought of.
    std::optional<Tasks> fewerTasks;
    std::optional<Cores> fewerCoresPerTask;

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

    /// On the first of these options that the script has.
    void place(Finding& finding, std::initializer_list<Option> options) const;
    /// Nothing where the site would refuse it or it changes nothing.
    std::optional<Grant> tryWish(Wish wish, Text title, Grade grade = Grade::Review) const;

    /// The charge for a run like the measured one, as it is and under another request. Sites charge elapsed time, so
    /// this, and not the charge at the time limit, is what a fix saves.
    std::optional<std::pair<double, double>> chargeOfRun(const Quote& after) const;
    /// That saving in words, or that the gain is only a shorter wait.
    Text gain(const Quote& after) const;

private:
    void findIdleCores();
};

/// A mean of about one busy core for each process is a program that does not thread.
constexpr bool isSerialLoad(double busyPerTask)
{
    return busyPerTask >= 0.85 && busyPerTask <= 1.01;
}

/// Of several nodes, at most one node's worth of work was recorded, and only from the first.
bool showsOneNodeOnly(const Job& job);

} // namespace bw
