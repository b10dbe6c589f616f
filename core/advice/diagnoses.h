// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "advice/evidence.h"

#include <bitset>

namespace bw {

/// Something that runs can show. None may propose what could make the next run fail.
struct Diagnosis {
    QString id;
    Text title;
    /// Arithmetic only, since a table asks it of every job.
    bool (*applies)(const Evidence&);
    /// Gives the finding its words and its fix. It may rely on the findings of earlier diagnoses.
    void (*advise)(const Evidence&, Finding&, const QList<Finding>& earlier);
};

#define BW_DIAGNOSIS(name) Diagnosis name();
#include "advice/diagnoses.def"
#undef BW_DIAGNOSIS

const QList<Diagnosis>& allDiagnoses();

/// Which of them apply, by their place in that list.
using Symptoms = std::bitset<64>;
Symptoms symptomsIn(const Evidence& evidence);

/// For those symptoms, and for what Slurm and the programs said.
QList<Finding> findingsIn(const Evidence& evidence);

} // namespace bw
