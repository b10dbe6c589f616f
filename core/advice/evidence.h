// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "advice/gpu_load.h"
#include "advice/reshape.h"

#include <QVarLengthArray>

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
    double memoryMargin;
    double timeMargin;

    bool ranOutOfMemory = false;
    bool ranOutOfTime = false;
    /// The runs that ended well and lasted long enough to be measured. Empty if any run hit a limit.
    QVarLengthArray<const Job*, 2> sound;
    /// A sound run is known only from its measurements, which do not say how or when it ended.
    bool lacksAnEnding = false;
    std::optional<Duration> longest;
    std::optional<Memory> peak;     ///< As measured.
    std::optional<Memory> needed;   ///< What the whole job must hold for that peak, before any margin.
    std::optional<GpuLoad> gpuLoad; ///< Of the sound runs.
    std::optional<Reshape> reshape;
    /// Of the sound run that kept the most cores busy, if every one left cores idle and nothing else says why.
    CoreUse idleCores;
    /// What would remove those idle cores, before memory and time are thought of.
    std::optional<Tasks> fewerTasks;
    std::optional<Cores> fewerCoresPerTask;

    std::optional<Memory> neededWithMargin() const;
    /// The least that a smaller job may have: what was measured, with its margin, else all that it had.
    std::optional<Memory> memoryToKeep() const;
    /// In the busiest phase of any sound run. Absent unless all were measured.
    std::optional<double> busyCores() const;
    /// By figures for each node, or by a script that cannot reach the others. Absent where neither tells.
    std::optional<Nodes> nodesThatWorked(const Job& job) const;
    /// The limit that a fix must leave, if it can make the run take this long.
    std::optional<Duration> limitAfterSlowing(double seconds) const;
    /// The time limit for a run of so many seconds: with the margin, and before any warning signal.
    Duration limitFor(double seconds) const;
    /// Why the runs plainly did not come from the script; empty where they may have.
    Text signOfAnotherScript() const;
    /// Why a cut needs the user's word; empty where it does not.
    Text doubtAboutCuts() const;
    Grade gradeOfCuts() const { return doubtAboutCuts().isEmpty() ? Grade::Review : Grade::Question; }
    bool isOneTaskOfArray() const;
    /// The longest that any sound run could take on this many cores and this type of GPU, in seconds.
    double worstSecondsOn(Cores cores, const GpuType* gpuType) const;
    double worstSecondsOn(Cores cores) const { return worstSecondsOn(cores, now.allocation.gpuType); }
    std::optional<Memory> measuredMemoryPerCore() const;

    /// On the first of these options that the script has.
    void place(Finding& finding, std::initializer_list<Option> options) const;
    /// Nothing where the site would refuse it or it changes nothing.
    std::optional<Grant> tryWish(Wish wish, Text title, Grade grade = Grade::Review) const;

    /// The charge for a run like the measured one, as it is and under another request. Sites charge elapsed time, so
    /// this, and not the charge at the time limit, is what a fix saves.
    std::optional<std::pair<double, double>> chargeOfRun(const Quote& after) const;
    /// Gives the finding the fix and what it saves. Returns that in words, or that the gain is only a shorter wait.
    Text offer(Grant grant, Finding& finding) const;
    /// The same for the smaller shape, if the site grants it for no more.
    Text offerReshape(Text title, Finding& finding) const;
    /// The same for a time in which all that the job holds stood idle.
    Text costOfIdling(Duration time, Finding& finding) const;

private:
    void findIdleCores();
};

/// A mean of about one busy core for each process is a program that does not thread.
constexpr bool isSerialLoad(double busyPerTask)
{
    return busyPerTask >= 0.85 && busyPerTask <= 1.01;
}

/// Low CPU use beside heavy disk traffic.
bool waitedForDisk(const Job& job, const Evidence& evidence);

/// Of several nodes, at most one node's worth of work was recorded, and only from the first.
bool showsOneNodeOnly(const Job& job);

} // namespace bw
