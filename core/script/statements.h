// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "script/script.h"

namespace bw {

/// Whole lines of the body that can be moved or dropped together: a command, a pipeline, a loop or a function.
struct Statement {
    Span span;
    int line = 0;
    QList<const Command*> commands;
    bool definesFunction = false;

    /// It runs something other than housekeeping.
    bool works() const;
    /// It only prepares the shell, so running it again does no harm.
    bool setsUp() const;
};

/// They point into the script. A comment goes with what follows it.
QList<Statement> statementsOf(const Script& script);

} // namespace bw
