// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/finding.h"
#include "script/script.h"

// ShellCheck's side of the findings. Running it is left to the window.
namespace bw {

/// For a script on standard input; empty where ShellCheck has nothing to say about this kind of text.
QStringList shellCheckArguments(const Script& script);

QList<Finding> readShellCheck(const QByteArray& json, const Script& script);

} // namespace bw
