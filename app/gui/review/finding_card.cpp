// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/review/finding_card.h"

#include "gui/common/theme.h"
#include "gui/help/terms.h"
#include "remake/recipe.h"

#include <QCheckBox>

namespace bw::gui {

FindingCard::FindingCard(const Finding& finding, bool isTicked)
    : m_fix(finding.fix)
{
    auto* certainty = new Label(nameOf(finding.certainty.value_or(Certainty::Sure)), Label::Role::Hint);
    certainty->setWordWrap(false);
    auto* toBeSure = new Label({}, Label::Role::Hint);
    QBoxLayout* actions = row({});
    QBoxLayout* content = column({row({picture(keyOf(finding.severity), {1.2, 1.2}),
                                       {new Label(finding.title, Label::Role::Strong), 1},
                                       certainty}),
                                  linkingTerms(new Label(finding.message)), toBeSure, actions},
                                 theme::gap);
    content->setSpacing(2);
    setLayout(content);
    setObjectName("finding-" + finding.id);
    toBeSure->sayOrHide(finding.toBeSure);
    if (m_fix) {
        actions->addWidget(m_tick = withText(new QCheckBox, m_fix->title));
        m_tick->setObjectName("fix-" + finding.id);
        m_tick->setChecked(isTicked);
        connect(m_tick, &QCheckBox::toggled, this, &FindingCard::ticked);
    }
    actions->addStretch();
    if (finding.period) {
        actions->addWidget(
            button("chart-" + finding.id, Text::tr("Show on the chart"), [this] { emit chartRequested(); }));
    }
    if (const Recipe* recipe = findRecipe(finding.recipe)) {
        actions->addWidget(
            button("new-" + finding.id, withEllipsis(recipe->title), [this] { emit recipeRequested(); }));
    }
}

std::optional<Fix> FindingCard::tickedFix() const
{
    return m_tick != nullptr && m_tick->isChecked() ? m_fix : std::nullopt;
}

} // namespace bw::gui
