// SPDX-License-Identifier: GPL-3.0-or-later
// The least that a command-line Qt program can take.
#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return 0;
}
