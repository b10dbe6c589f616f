// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "advice/evidence.h"

// Each adds what it can tell from the evidence. None may propose what could make the next run fail.
namespace bw {

void diagnoseMemoryLimit(const Evidence& evidence, QList<Finding>& findings);
void diagnoseTimeLimit(const Evidence& evidence, QList<Finding>& findings);
void diagnoseOutcome(const Evidence& evidence, QList<Finding>& findings);
void diagnoseIdleCores(const Evidence& evidence, QList<Finding>& findings);
void diagnoseSpareMemory(const Evidence& evidence, QList<Finding>& findings);
/// After the cores, since fewer of them need more time.
void diagnoseSpareTime(const Evidence& evidence, QList<Finding>& findings);

} // namespace bw
