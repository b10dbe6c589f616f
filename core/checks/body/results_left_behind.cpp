// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/check.h"
#include "script/programs.h"

#include <QSet>

namespace bw {
namespace {

/// Knows which words point into storage that is erased with the job, following the script's own variables.
class TemporaryPlaces
{
public:
    explicit TemporaryPlaces(const Conventions& conventions)
    {
        m_variables << conventions.jobFolderVariable.toUtf8();
        for (const QString& path : conventions.temporaryPaths) {
            m_paths << path.toUtf8();
        }
    }

    void follow(const Command& command)
    {
        for (const Assignment& assignment : command.assignments) {
            if (holds(assignment.value)) {
                m_variables << assignment.name;
            }
        }
    }

    bool holds(const Word& word) const
    {
        const QByteArrayView path =
            QByteArrayView(word.text).sliced(word.text.startsWith('-') ? word.text.indexOf('=') + 1 : 0);
        if (path.startsWith('$')) {
            const QByteArrayView name = path.first(path.contains('/') ? path.indexOf('/') : path.size()).sliced(1);
            return m_variables.contains(
                (name.startsWith('{') && name.endsWith('}') ? name.sliced(1).chopped(1) : name).toByteArray());
        }
        return std::ranges::any_of(m_paths, [&](const QByteArray& folder) {
            return path.startsWith(folder) && (path.size() == folder.size() || path[folder.size()] == '/');
        });
    }

private:
    QSet<QByteArray> m_variables;
    QByteArrayList m_paths;
};

/// The word that names a result written there, if the command has one.
const Word* temporaryOutput(const Command& command, const TemporaryPlaces& places)
{
    const auto holds = [&](const Word& word) { return places.holds(word); };
    if (const auto output = std::ranges::find_if(command.outputs, holds); output != command.outputs.end()) {
        return &*output;
    }
    for (qsizetype i = 1; i < command.words.size(); ++i) {
        const QByteArray& flag = command.words[command.words[i].text.startsWith('-') ? i : i - 1].text;
        const QByteArray& name = command.words[i].text;
        if (holds(command.words[i])
            && (flag == "-o" || flag.startsWith("--out") || flag.startsWith("-out") || name.contains("/out")
                || name.contains("/result"))) {
            return &command.words[i];
        }
    }
    return nullptr;
}

} // namespace

Check checks::resultsLeftBehind()
{
    return {"results-left-behind", Severity::Warning, Text::tr("Results would be erased"), [](Inspection& job) {
        if (job.profile.conventions.jobFolderVariable.isEmpty() || job.script.body.runsAny({"trap"})) {
            return;
        }
        TemporaryPlaces places(job.profile.conventions);
        std::optional<Span> lost;
        bool worksThere = false;
        for (const Command& command : job.script.body.commands) {
            places.follow(command);
            const QList<Word> words = programWords(job.script, command);
            const QList<Word> paths = words.mid(1) + command.outputs;
            const bool namesLastingPlace = std::ranges::any_of(paths, [&](const Word& word) {
                return !places.holds(word)
                       && (word.expands || word.text.contains("=/") || word.text.startsWith('/')
                           || word.text.startsWith('~'));
            });
            const bool readsFromThere =
                std::ranges::any_of(paths + command.inputs, [&](const Word& word) { return places.holds(word); });
            if (command.runs({"cd", "pushd"})) {
                worksThere = readsFromThere || (worksThere && !namesLastingPlace && words.size() > 1);
            } else if (Command{.words = words}.runs(
                           {"cp", "mv", "rsync", "tar", "scp", "xrdcp", "iput", "rclone", "cat", "rm"})) {
                lost = worksThere || readsFromThere ? std::nullopt : lost;
            } else if (isHousekeeping(command)) {
                continue;
            } else if (const Word* output = temporaryOutput(command, places)) {
                lost = output->span;
            } else {
                // A program that reads the earlier output, or names a lasting place, may well save what matters.
                lost = worksThere && !namesLastingPlace ? std::optional(command.span)
                       : readsFromThere || worksThere   ? std::nullopt
                                                        : lost;
            }
        }
        if (lost) {
            job.report(*lost, Text::tr("This writes to the job's own storage, which is erased when the job ends, and "
                                       "nothing copies it out. Copy the results to a lasting place at the end."));
        }
    }};
}

} // namespace bw
