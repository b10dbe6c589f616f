// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QObject>
#include <QTest>

#include <functional>
#include <memory>

namespace bw::test {

bool registerSuite(const char* file, const std::function<std::unique_ptr<QObject>()>& make);

/// Runs the suite that the first argument names, which is its file's name, or else all of them.
int runSuites(QStringList arguments);

} // namespace bw::test

#define BW_SUITE(Suite)                                                                                                \
    [[maybe_unused]] static const bool isRegistered##Suite =                                                           \
        bw::test::registerSuite(__FILE__, [] { return std::make_unique<Suite>(); });
