// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/runner.h"

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return bw::test::runSuites(QCoreApplication::arguments());
}
