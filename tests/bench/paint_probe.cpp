// SPDX-License-Identifier: GPL-3.0-or-later
// Preloaded into a program, this prints a line once its first window has been painted. So the real app and the empty
// window are timed alike, with no hook in either.
#include <QCoreApplication>
#include <QTimer>

#include <cstdio>

namespace {

class PaintProbe : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint) {
            QCoreApplication::instance()->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                std::puts("painted");
                std::fflush(stdout);
            });
        }
        return false;
    }
};

void installProbe()
{
    QCoreApplication::instance()->installEventFilter(new PaintProbe(QCoreApplication::instance()));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installProbe)
