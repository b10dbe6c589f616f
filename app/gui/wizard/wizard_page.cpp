// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/wizard/wizard_page.h"

#include "compose/questions.h"
#include "gui/common/panels.h"
#include "gui/common/theme.h"

#include <QCheckBox>
#include <QLineEdit>

namespace bw::gui {

WizardPage::WizardPage(WizardState& wizardState)
    : state(wizardState)
{
    m_grid->setHorizontalSpacing(theme::margin);
    m_grid->setVerticalSpacing(theme::gap + 2);
    m_grid->setColumnStretch(1, 1);
    connect(&state, &WizardState::changed, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
}

void WizardPage::addRow(Field field, const QString& name, const Text& label, QWidget* input,
                        std::function<bool(Row&)> present, bool isWide)
{
    Row entry{field,   new Label(label),  new Label({}, Label::Role::Hint), new Label({}, Label::Role::Problem),
              nullptr, std::move(present)};
    input->setObjectName(name);
    if (!label.isEmpty()) {
        named(input, name, label);
    }
    entry.label->setBuddy(input);
    keepSize(entry.label, &QWidget::setFixedWidth, 10);
    entry.label->setAlignment(Qt::AlignTop);
    entry.label->setContentsMargins(0, 4, 0, 0);
    entry.problem->setObjectName(name + "Problem");
    entry.help->hide();
    entry.help->setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (!isWide) {
        keepSize(input, &QWidget::setMinimumWidth, 13);
    }
    QBoxLayout* body = column({isWide ? row({input}) : row({input, filler}), entry.problem, entry.help});
    body->setSpacing(2);
    entry.body = holding(body);
    m_grid->addWidget(entry.label, static_cast<int>(m_rows.size()), 0);
    m_grid->addWidget(entry.body, static_cast<int>(m_rows.size()), 1);
    m_rows << entry;
}

QLineEdit* WizardPage::textInput(QString Answers::* answer)
{
    auto* input = new QLineEdit;
    connect(input, &QLineEdit::textEdited, this,
            [this, answer](const QString& text) { state.answer([&](Answers& answers) { answers.*answer = text; }); });
    m_followers << [this, input, answer] {
        // Never while it is the same, which would break off a Hangul syllable being composed.
        if (input->text() != state.given().*answer) {
            input->setText(state.given().*answer);
        }
        input->setPlaceholderText(effective().*answer);
    };
    return input;
}

QCheckBox* WizardPage::flagInput(bool Answers::* answer, const Text& text)
{
    auto* input = withText(new QCheckBox, text);
    connect(input, &QCheckBox::clicked, this,
            [this, answer](bool isOn) { state.answer([&](Answers& answers) { answers.*answer = isOn; }); });
    m_followers << [this, input, answer] { input->setChecked(state.given().*answer); };
    return input;
}

QLayout* WizardPage::form(Field first, Field last)
{
    m_fields = {first, last};
    m_otherProblems->setObjectName("otherProblems");
    return column({m_grid, m_otherProblems});
}

void WizardPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void WizardPage::refresh()
{
    for (const auto& follow : std::as_const(m_followers)) {
        follow();
    }
    QList<Problem> problems = state.draft().problems;
    const auto takeProblems = [&](Field first, Field last) {
        std::vector<Text> messages;
        problems.removeIf([&](const Problem& problem) {
            return problem.field >= first && problem.field <= last && (messages.push_back(problem.message), true);
        });
        return Text::joined(messages);
    };
    for (Row& entry : m_rows) {
        const bool isShown = isAsked(entry.field, effective(), profile()) && (!entry.present || entry.present(entry));
        entry.label->setVisible(isShown);
        entry.body->setVisible(isShown);
        entry.problem->sayOrHide(isShown ? takeProblems(entry.field, entry.field) : Text());
    }
    m_otherProblems->sayOrHide(takeProblems(m_fields.first, m_fields.second));
}

} // namespace bw::gui
