// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compose/answers.h"
#include "cost/allocation.h"

namespace bw {

/// What follows the directives. The answers have their defaults, and hold nothing that problemsWithText() refuses.
QString composeBody(const Answers& answers, const Request& request, const Allocation& held, const Profile& profile);

/// Where the command and the other answers do not meet: a variable that only one of them has, or no command at all.
Text remarkOnCommand(const Answers& answers);

/// What runs when the user gives no command: a stand-in that shows how to use what the script sets up.
QString exampleCommand(const Answers& answers);

/// They start the daemon that lets processes share a GPU.
QStringList mpsLines(const Conventions& conventions);

} // namespace bw
