// SPDX-License-Identifier: GPL-3.0-or-later
#include "support/runner.h"

#include "base/language.h"

#include <QFileInfo>
#include <QMap>

namespace bw::test {
namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& suites()
{
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, const std::function<std::unique_ptr<QObject>()>& make)
{
    suites().insert(QFileInfo(file).baseName(), make);
    return true;
}

int runSuites(QStringList arguments)
{
    const QStringList names =
        suites().contains(arguments.value(1)) ? QStringList{arguments.takeAt(1)} : suites().keys();
    int failures = 0;
    for (const QString& name : names) {
        setLanguage("en");
        failures += QTest::qExec(suites()[name]().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace bw::test
