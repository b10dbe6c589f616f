// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/wizard/wizard_state.h"

namespace bw::gui {

WizardState::WizardState(ProfilePointer profile)
    : m_profile(std::move(profile))
{
    recompose();
}

void WizardState::answer(const std::function<void(Answers&)>& change)
{
    change(m_given);
    recompose();
}

void WizardState::setProfile(const ProfilePointer& profile)
{
    // An account or a partition means nothing at another site, but is there again on the way back.
    m_siteAnswers[m_profile->id] = m_given;
    m_profile = profile;
    const Answers site = m_siteAnswers.value(profile->id);
    for (const auto field :
         {&Answers::account, &Answers::partition, &Answers::qos, &Answers::licences, &Answers::gpuType}) {
        m_given.*field = site.*field;
    }
    m_given.comment = site.comment;
    recompose();
    emit profileChosen(m_profile);
}

void WizardState::recompose()
{
    m_draft = compose(relevantAnswers(m_given, *m_profile), *m_profile);
    m_analysis = analyse(m_draft.text, m_profile);
    emit changed();
}

} // namespace bw::gui
