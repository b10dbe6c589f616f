// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "script/script.h"

// What a stock sbatch refuses, site rules aside.
namespace bw {

/// Options that are each fine but cannot stand together, or one that needs another.
struct Conflict {
    Text message;
    const OptionUse* use = nullptr;
};

/// Within one request, each with the option to blame.
QList<std::pair<Option, Text>> conflictsIn(const Request& request);
QList<Conflict> conflicts(const Script& script);

bool sbatchAccepts(const Script& script);

} // namespace bw
