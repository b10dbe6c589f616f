// SPDX-License-Identifier: GPL-3.0-or-later
#include "lessons/record.h"

#include "usage/merge.h"

namespace bw {
namespace {

constexpr int modelledSamples = 240;
constexpr qint64 mostDrawnGpus = 8;

template <typename Measure>
Series sampled(const Course& course, Metric metric, const Measure& measure, const QString& part = {})
{
    Series series{.metric = metric, .part = part};
    const double length = course.seconds();
    auto phase = course.phases.begin();
    double begin = 0;
    for (int sample = 0; sample <= modelledSamples; ++sample) {
        const double time = length * sample / modelledSamples;
        for (; phase + 1 != course.phases.end() && time > begin + phase->seconds; ++phase) {
            begin += phase->seconds;
        }
        series.add(time, measure(*phase, phase->seconds > 0 ? std::min((time - begin) / phase->seconds, 1.0) : 1));
    }
    return series;
}

QList<Series> seriesOfCourse(const Course& course, const Program& program, const Allocation& held)
{
    const auto steady = [](double Phase::* figure, bool isThere = true) {
        return [=](const Phase& phase, double /*progress*/) { return isThere ? phase.*figure : 0; };
    };
    QList<Series> all{sampled(course, Metric::Cpu, steady(&Phase::busyCores)),
                      sampled(course, Metric::Memory, [](const Phase& phase, double progress) {
        return std::lerp(phase.mebibytesAtStart, phase.mebibytesAtEnd, progress);
    })};
    if (program.usesThreads()) {
        all.insert(1, sampled(course, Metric::Threads, steady(&Phase::threads)));
    }
    for (qint64 gpu = 0; gpu < std::min(held.gpus.value_or(Gpus()).value(), mostDrawnGpus); ++gpu) {
        const QString part = QString::number(gpu);
        const bool isUsed = Gpus(gpu) < course.gpusUsed;
        all << sampled(course, Metric::GpuUse, steady(&Phase::gpuUse, isUsed), part);
        if (isUsed) {
            all << sampled(course, Metric::GpuMemory, steady(&Phase::gpuMebibytes), part);
        }
        if (isUsed && held.gpuType != nullptr && held.gpuType->memory) {
            all << sampled(course, Metric::GpuMemoryTotal,
                           [&](const Phase&, double) { return held.gpuType->memory->real(); }, part);
        }
    }
    return all;
}

} // namespace

Job recordOf(const Course& course, const Program& program, const Quote& quote)
{
    using enum Course::Ending;
    const Allocation& held = quote.allocation;
    double coreSeconds = 0;
    double peak = 0;
    for (const Phase& phase : course.phases) {
        coreSeconds += phase.busyCores * phase.seconds;
        peak = std::max(peak, phase.mebibytesAtEnd);
    }
    const Cpus cpus = Cpus(held.node->threadsPerCore).times(held.leastCores());
    const bool isStopped = course.ending == OutOfTime || course.seconds() > course.secondsNeeded + 1;
    Job job{.id = "1234567",
            .state = course.ending == OutOfMemory      ? "OUT_OF_MEMORY"
                     : course.ending == OutOfGpuMemory ? "FAILED"
                     : isStopped                       ? "TIMEOUT"
                                                       : "COMPLETED",
            .nodes = held.nodes,
            .cpus = cpus,
            .tasks = held.asked.tasks,
            .gpus = held.gpus,
            .elapsed = durationOf(course.seconds()),
            .timeLimit = held.time,
            .cpuEfficiency = coreSeconds / course.seconds() / cpus.real(),
            .memoryUsed = Bytes::roundedDown(peak * 1024 * 1024),
            .memoryAllocated = held.memory,
            .memoryCoversAllTasks = true};
    job.changeDetail([&](Detail& detail) { detail.series = seriesOfCourse(course, program, held); });
    deriveTotals(job);
    return job;
}

} // namespace bw
