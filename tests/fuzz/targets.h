// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QString>

namespace bw::test {

/// Takes the bytes through everything that a user could do with them, as the kind of input that the target names: a
/// folder of tests/fuzz/seeds. Gives the promise that was broken on the way, if one was.
QString faultWith(const QString& target, const QByteArray& bytes);

} // namespace bw::test
