// SPDX-License-Identifier: GPL-3.0-or-later
#include "advice/diagnoses.h"

namespace bw {

Diagnosis otherScriptDiagnosis()
{
    return {"other-script", Text::tr("This data seems to belong to another script"), [](const Evidence& evidence) {
        return evidence.subject.script != nullptr && !evidence.signOfAnotherScript().isEmpty();
    }, [](const Evidence& evidence, Finding& finding, const QList<Finding>&) {
        finding.severity = Severity::Warning;
        finding.certainty = Certainty::Likely;
        finding.message = Text::joined(evidence.signOfAnotherScript(),
                                       Text::tr("Options given to sbatch itself can also explain that."));
    }};
}

} // namespace bw
