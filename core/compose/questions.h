// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compose/answers.h"

// What the wizard asks for a type of job at a site, and what it supposes where it gets no answer.
namespace bw {

constexpr Memory firstTestMemoryPerCore = gibibytes(2);

bool offersGpuType(const Partition& partition, const GpuType& type);
/// Usual ones first. Service partitions may have a GPU, but are not there for GPU jobs.
QList<const Partition*> suitablePartitions(const Answers& answers, const Profile& profile);

/// Why the site cannot run this type of job; empty where it can.
Text whyImpossible(const Answers& answers, const Profile& profile);

QList<const Partition*> partitionChoices(const Answers& answers, const Profile& profile);
/// The chosen partition, else the first that has the chosen GPU, else the site's usual one.
const Partition& partitionFor(const Answers& answers, const Profile& profile);
QList<const GpuType*> gpuTypeChoices(const Answers& answers, const Profile& profile);

bool isAsked(Field field, const Answers& answers, const Profile& profile);
bool canBuildPythonEnvironment(const Profile& profile);

/// With a default for every resource and name.
Answers withDefaults(const Answers& given, const Profile& profile);

/// The answers that cannot go into a script as they are.
QList<Problem> problemsWithText(const Answers& answers, const Profile& profile);

} // namespace bw
