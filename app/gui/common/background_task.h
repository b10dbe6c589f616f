// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/reader.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace bw::gui {

/// One piece of work at a time, off the window's thread. Starting another, or going away, cancels it.
class BackgroundTask : public QObject
{
    Q_OBJECT
public:
    static constexpr int fullProgress = 1000;

    ~BackgroundTask() override { m_running.cancel(); }

    /// The work gets a Progress and must touch nothing of the window. Work that is known to be short is done at once,
    /// which spares the user a flicker.
    template <typename Work, typename Done>
    void run(bool isShort, const Work& work, const Done& done)
    {
        cancel();
        if (isShort) {
            done(work(Progress()));
            return;
        }
        using Outcome = std::invoke_result_t<Work, Progress>;
        auto* watcher = new QFutureWatcher<Outcome>(this);
        connect(watcher, &QFutureWatcherBase::progressValueChanged, this, &BackgroundTask::progressed);
        connect(watcher, &QFutureWatcherBase::finished, this, [this, watcher, done] {
            watcher->deleteLater();
            if (!watcher->isCanceled()) {
                m_running = {};
                emit busyChanged(false);
                done(watcher->future().takeResult());
            }
        });
        const QFuture<Outcome> future = QtConcurrent::run([work](QPromise<Outcome>& promise) {
            promise.setProgressRange(0, fullProgress);
            promise.addResult(work([&](double share) {
                promise.setProgressValue(static_cast<int>(share * fullProgress));
                return !promise.isCanceled();
            }));
        });
        watcher->setFuture(future);
        m_running = QFuture<void>(future);
        emit busyChanged(true);
    }

    void cancel()
    {
        std::exchange(m_running, {}).cancel();
        emit busyChanged(false);
    }

signals:
    void busyChanged(bool isBusy);
    void progressed(int outOfFull);

private:
    QFuture<void> m_running;
};

} // namespace bw::gui
