// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/runner.h"

#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // The profiles of the person who runs the tests stay out of them.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    const QCoreApplication application(argc, argv);
    return bw::test::runSuites(QCoreApplication::arguments());
}
