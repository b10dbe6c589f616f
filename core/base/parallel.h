// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QThreadPool>

#include <deque>
#include <future>

namespace bw {

/// For work that waits for no other work in it.
inline QThreadPool& workers()
{
    static QThreadPool pool;
    // A login node has many cores, which are other people's too.
    [[maybe_unused]] static const bool isSetUp =
        (pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), 4)), true);
    return pool;
}

/// Enough to keep every worker busy while results are taken in order.
inline qsizetype mostTasksAtOnce()
{
    return workers().maxThreadCount() + 2;
}

/// On a worker if that is worth it, else when the result is asked for. Dropping the future does not wait.
template <typename Work>
std::future<std::invoke_result_t<Work>> startTask(bool isLarge, Work work)
{
    if (!isLarge) {
        return std::async(std::launch::deferred, std::move(work));
    }
    auto task = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
    auto result = task->get_future();
    workers().start([task] { (*task)(); });
    return result;
}

/// Works through the numbers below count in batches, on every core, and hands the results over in order.
/// Only a few batches are held at once.
template <typename Work, typename Take>
void inBatches(qsizetype count, const Work& work, const Take& take, qsizetype batchSize = 1024)
{
    std::deque<std::future<std::invoke_result_t<Work, qsizetype, qsizetype>>> running;
    for (qsizetype begin = 0; begin < count || !running.empty(); running.pop_front()) {
        for (; begin < count && std::ssize(running) < mostTasksAtOnce(); begin += batchSize) {
            running.push_back(startTask(count > batchSize, [&work, begin, end = std::min(begin + batchSize, count)] {
                return work(begin, end);
            }));
        }
        take(running.front().get());
    }
}

} // namespace bw
