// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/diagnoses.h"

#include "usage/messages.h"

namespace bw {

const QList<Diagnosis>& allDiagnoses()
{
    static const QList<Diagnosis> all{
#define BW_DIAGNOSIS(name) name(),
#include "advice/diagnoses.def"
#undef BW_DIAGNOSIS
    };
    return all;
}

Symptoms symptomsIn(const Evidence& evidence)
{
    Symptoms symptoms;
    const QList<Diagnosis>& all = allDiagnoses();
    for (qsizetype place = 0; place < all.size(); ++place) {
        symptoms[place] = all[place].applies(evidence);
    }
    return symptoms;
}

QList<Finding> findingsIn(const Evidence& evidence)
{
    QList<Finding> findings;
    findings.reserve(3);
    for (const Job& run : evidence.runs) {
        for (const auto& [message, quotation] : run.detail().events) {
            if (!message->id.isEmpty() && std::ranges::count(findings, message->id, &Finding::id) == 0) {
                findings.append({message->id, message->severity, message->title,
                                 Text::joined({Text::tr("The message was: “%1”.").arg(quotation), message->advice,
                                               evidence.profile.checks.value(message->id).note})});
            }
        }
    }
    for (const Diagnosis& diagnosis : allDiagnoses()) {
        if (diagnosis.applies(evidence)) {
            Finding finding{diagnosis.id, Severity::Advice, diagnosis.title};
            diagnosis.advise(evidence, finding, findings);
            findings << std::move(finding);
        }
    }
    return findings;
}

} // namespace bw
