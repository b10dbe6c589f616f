// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "checks/checker.h"
#include "lessons/lesson.h"
#include "profile/library.h"
#include "profile/yaml_field.h"

#include <QRegularExpression>

namespace bw {
namespace {

constexpr qint64 mostInputs = 1000;

QByteArray wordIn(YamlMap& map, const QString& key, const QByteArray& usual = {})
{
    const YamlField* field = map.find(key);
    if (field != nullptr && field->as<QString>().contains(u' ')) {
        field->fail(Text::tr("This must be one word."));
    }
    return field != nullptr ? field->as<QString>().section(u'/', -1).toUtf8() : usual;
}

/// Without its bar, YAML takes the directives for comments, and joins the other lines.
QByteArray scriptIn(const YamlField& field)
{
    const QString text = field.lines();
    if (!text.contains(u'\n') && !text.startsWith(u"salloc") && !text.startsWith(u"srun")) {
        field.fail(YamlField::adviceOnText());
    }
    return text.toUtf8() + '\n';
}

template <typename Share>
void readShare(YamlMap& map, const QString& key, Share& share)
{
    if (const YamlField* field = map.find(key)) {
        share = field->share();
    }
}

void readProgram(YamlMap& map, Program& program)
{
    using enum Program::Parallelism;
    program.command = wordIn(map, "command");
    map.section("gpu", [&](YamlMap& gpuMap) {
        Program::GpuWork gpu;
        gpuMap.require("time").readInto(gpu.time);
        gpuMap.require("memory").readInto(gpu.memory);
        readShare(gpuMap, "use", gpu.use);
        gpuMap.read("count", gpu.count);
        program.gpu = gpu;
    });
    program.gpu ? map.read("work", program.work) : map.require("work").readInto(program.work);
    map.require("memory").readInto(program.memory);
    map.read("memory_per_process", program.memoryPerProcess);
    map.choose("parallel", program.parallelism,
               {{"none", None}, {"threads", Threads}, {"mpi", Mpi}, {"hybrid", Hybrid}});
    readShare(map, "parallel_share", program.parallelShare);
    map.read("threads", program.threads);
    program.threadsVariable = wordIn(map, "threads_variable", program.threads ? "" : "OMP_NUM_THREADS");
    program.threadsOption = wordIn(map, "threads_option");
    map.read("inputs", program.inputs);
    if (program.inputs > mostInputs) {
        map.require("inputs").fail(Text::tr("This must be at most %1.").arg(Text::integer(mostInputs)));
    }
}

void readGoal(YamlMap& map, Goal& goal)
{
    map.read("max_charge", goal.mostCharge);
    map.read("max_elapsed", goal.mostElapsed);
    map.read("max_time_limit", goal.mostTimeLimit);
    readShare(map, "min_cpu_use", goal.leastCpuUse);
    readShare(map, "min_gpu_use", goal.leastGpuUse);
    map.read("array", goal.isArray);
    if (const YamlField* ids = map.find("without")) {
        QList<std::pair<QString, QString>> known;
        for (const Check& check : allChecks()) {
            known.append({check.id, check.id});
        }
        for (const YamlField& id : ids->items()) {
            goal.without << id.choice(known);
        }
    }
}

/// A built-in profile comes before the user's own of that id, since the goal was set against its figures.
ProfilePointer clusterOfLesson(const YamlField* name, const ProfilePointer& ofWorkshop)
{
    if (name == nullptr) {
        return ofWorkshop ? ofWorkshop : genericProfile();
    }
    QList<std::pair<QString, ProfilePointer>> known;
    for (const ProfilePointer& profile : QList{ofWorkshop} + builtInProfiles() + allProfiles()) {
        if (profile && std::ranges::count(known, profile->id, &std::pair<QString, ProfilePointer>::first) == 0) {
            known.append({profile->id, profile});
        }
    }
    return name->choice(known);
}

void readLesson(YamlMap& map, Lesson& lesson, const ProfilePointer& ofWorkshop)
{
    using enum Lesson::View;
    map.requireFormat(lessonFormat);
    lesson.id = map.require("lesson").matching("[A-Za-z0-9][A-Za-z0-9_-]*", "first-script").toLower();
    lesson.title = map.require("title").prose();
    lesson.profile = clusterOfLesson(map.find("cluster"), ofWorkshop);
    lesson.story = map.require("story").prose();
    lesson.script = scriptIn(map.require("script"));
    map.require("program").readMap([&](YamlMap& program) { readProgram(program, lesson.program); });
    map.require("goal").readMap([&](YamlMap& goal) { readGoal(goal, lesson.goal); });
    map.choose("show", lesson.firstView, {{"totals", Totals}, {"timeline", Timeline}, {"seff", Seff}});
    if (const YamlField* hints = map.find("hints")) {
        std::ranges::transform(hints->items(), std::back_inserter(lesson.hints), &YamlField::prose);
    }
    lesson.answer = scriptIn(map.require("answer"));
    if (const YamlField* why = map.find("why")) {
        lesson.why = why->prose();
    }
}

} // namespace

Result<Lesson> loadLesson(const QByteArray& yaml, const QString& fileName, const ProfilePointer& ofWorkshop)
{
    Lesson lesson;
    return YamlField::read(yaml, fileName, [&](const YamlField& root) {
        root.readMap([&](YamlMap& map) { readLesson(map, lesson, ofWorkshop); });
    }).map([&] { return lesson; });
}

bool looksLikeLesson(const QByteArray& bytes)
{
    return hasYamlKeys(bytes, {"lesson"}) || hasYamlKeys(bytes, {"story", "script"});
}

} // namespace bw
