// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "lessons/variables.h"

namespace bw {

/// A command that names a lesson's program, without its launcher.
struct Call {
    QByteArray interpreter; ///< "python" for python3 too; empty where the program is started by itself.
    bool hasFolder = false;
    QList<Word> arguments; ///< Split as the shell splits them.
};

std::optional<Call> callIn(const Script& script, const Command& command, const QByteArray& program,
                           const Variables& variables);

/// What no script can do without: the answer's modules and its way to start the program, and the files that the
/// starting script names too.
struct Essentials {
    std::optional<Call> call;
    QByteArrayList modules;
};

Essentials essentialsOf(const Analysis& starting, const Analysis& answer, const QByteArray& program);
/// Empty where nothing is missing.
Text whatIsMissing(const Essentials& essentials, const Script& script, const Command& command, const Call& call,
                   const Variables& variables);

} // namespace bw
