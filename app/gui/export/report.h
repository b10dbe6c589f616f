// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "advice/review.h"
#include "gui/review/overview.h"
#include "usage/usage.h"

// A review as one file to send to support. Each function gives the body of a page that needs nothing else.
namespace bw::gui {

/// The script's commands hold paths and names, so without names only its resource directives are shown.
QString reportOnJob(const Review& review, const QByteArray& mended, bool hasScript, bool hidesNames);
QString reportOnJobs(const Ledger& ledger, const Ledger::Rows& rows, const ChartChoices& choices);
QString reportOnBudgets(QList<Budget> budgets, const Analysis* script, bool hidesNames);

} // namespace bw::gui
