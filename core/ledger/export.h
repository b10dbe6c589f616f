// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ledger/ledger.h"
#include "usage/usage.h"

namespace bw {

/// The jobs for a spreadsheet: the keys of `review --json`, C numbers, and no cell that could be run as a formula.
QByteArray asCsv(const Ledger& ledger, const Ledger::Rows& rows);

/// With "user-1" and the like for every name of a person, account, job or node, and no quoted messages.
QList<Job> withoutNames(QList<Job> jobs);
QList<Budget> withoutNames(QList<Budget> budgets);

} // namespace bw
