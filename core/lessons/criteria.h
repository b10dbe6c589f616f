// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "lessons/trial.h"

namespace bw {

/// The trial against each part of the lesson's goal.
QList<Trial::Criterion> criteriaOf(const Lesson& lesson, const Trial& trial);

} // namespace bw
