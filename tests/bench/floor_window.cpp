// SPDX-License-Identifier: GPL-3.0-or-later
// The least that a Qt window can take.
#include <QApplication>
#include <QWidget>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QWidget window;
    window.show();
    return QApplication::exec();
}
