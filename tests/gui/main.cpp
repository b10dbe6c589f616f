// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/theme.h"
#include "support/runner.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // Settings and drafts of the person who runs the tests stay untouched.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("batchwright");
    bw::gui::theme::installFont();
    return bw::test::runSuites(QApplication::arguments());
}
