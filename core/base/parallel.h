// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QThread>

#include <deque>
#include <future>

namespace bw {

/// Works through the numbers below count in batches, on every core, and hands the results over in order.
/// Only a few batches are held at once.
template <typename Work, typename Take>
void inBatches(qsizetype count, const Work& work, const Take& take)
{
    constexpr qsizetype batchSize = 1024;
    const auto policy = count > batchSize ? std::launch::async : std::launch::deferred;
    // A login node has many cores, which are other people's too.
    const qsizetype mostAtOnce = std::min(QThread::idealThreadCount(), 4) + 1;
    std::deque<std::future<std::invoke_result_t<Work, qsizetype, qsizetype>>> running;
    for (qsizetype begin = 0; begin < count || !running.empty(); running.pop_front()) {
        for (; begin < count && std::ssize(running) < mostAtOnce; begin += batchSize) {
            running.push_back(std::async(policy, std::cref(work), begin, std::min(begin + batchSize, count)));
        }
        take(running.front().get());
    }
}

} // namespace bw
