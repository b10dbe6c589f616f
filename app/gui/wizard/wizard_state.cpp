// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/wizard/wizard_state.h"

#include "gui/common/settings.h"

namespace bw::gui {
namespace {

/// A workshop's own account comes before the one that the user has there.
QString rememberedAccount(const Profile& profile)
{
    return profile.presets.value(Option::Account, Settings().account(profile.id));
}

} // namespace

WizardState::WizardState(ProfilePointer profile)
    : m_profile(std::move(profile))
{
    m_given.account = rememberedAccount(*m_profile);
    recompose();
}

void WizardState::answer(const std::function<void(Answers&)>& change)
{
    const QString former = m_given.account;
    change(m_given);
    recompose();
    if (m_given.account != former && std::ranges::count(m_draft.problems, Field::Account, &Problem::field) == 0) {
        Settings().setAccount(m_profile->id, m_given.account.trimmed());
    }
}

void WizardState::setProfile(const ProfilePointer& profile)
{
    // An account or a partition means nothing at another site, but is there again on the way back.
    m_siteAnswers[m_profile->id] = m_given;
    m_profile = profile;
    const Answers site = m_siteAnswers.value(profile->id, {.account = rememberedAccount(*profile)});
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
