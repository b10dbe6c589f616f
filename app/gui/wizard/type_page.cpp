// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/theme.h"
#include "gui/wizard/pages.h"
#include "gui/wizard/type_card.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QRadioButton>

namespace bw::gui {

TypePage::TypePage(WizardState& state)
    : m_state(state)
{
    auto* cards = new QGridLayout;
    cards->setSpacing(theme::gap - 2);
    auto* group = new QButtonGroup(this);
    const auto addCard = [&](TypeCard* card, const std::function<void()>& choose) {
        group->addButton(card);
        const int index = cards->count();
        cards->addWidget(card, index / 2, index % 2);
        // Arrow keys check a card without clicking it.
        connect(card, &QAbstractButton::toggled, this, [choose](bool isOn) {
            if (isOn) {
                choose();
            }
        });
    };
    m_guide = makeGuide();
    m_guide->hide();
    for (const TaskTypeInfo& info : taskTypes()) {
        auto* card = new TypeCard(info.key, info.name, info.description);
        card->setChecked(info.type == state.given().type);
        addCard(card, [this, type = info.type] {
            m_guide->hide();
            m_state.answer([&](Answers& answers) { answers.type = type; });
        });
    }
    addCard(new TypeCard("unknown", Text::tr("I don't know"), Text::tr("Answer three questions about your program.")),
            [this] {
        m_guide->show();
        followGuide();
    });
    setLayout(column({scrolling(column({cards, m_guide, makeCombinations(), filler}))}));
    connect(&state, &WizardState::changed, this, &TypePage::refresh);
    refresh();
}

QWidget* TypePage::makeCombinations()
{
    const auto option = [this](const QString& name, const Text& text, bool Answers::* answer) {
        auto* box = withText(new QCheckBox, text);
        box->setObjectName(name);
        connect(box, &QCheckBox::toggled, this,
                [this, answer](bool isOn) { m_state.answer([&](Answers& answers) { answers.*answer = isOn; }); });
        return box;
    };
    m_withThreads = option("withThreads", Text::tr("Each task uses several cores"), &Answers::withThreads);
    m_withGpu = option("withGpu", Text::tr("With a GPU"), &Answers::withGpu);
    return holding(column({row({m_withThreads, m_withGpu, filler}), m_tip}));
}

QWidget* TypePage::makeGuide()
{
    using Trait = std::optional<bool> ProgramTraits::*;
    const QList<std::tuple<QString, Text, Trait>> questions{
        {"gpu", Text::tr("Does its manual say that it runs on a GPU, or mention CUDA?"), &ProgramTraits::usesGpu},
        {"mpi", Text::tr("Is it started with mpirun or srun, or does its manual mention MPI?"),
         &ProgramTraits::usesMpi},
        {"threads", Text::tr("Does it have a setting for threads or cores, or does it mention OpenMP?"),
         &ProgramTraits::usesThreads}};
    const QList<std::tuple<QString, Text, std::optional<bool>>> replies{
        {"Yes", Text::tr("Yes"), true}, {"No", Text::tr("No"), false}, {"Unsure", Text::tr("Not sure"), std::nullopt}};
    QBoxLayout* lines = column({}, theme::gap);
    lines->setSpacing(2);
    for (const auto& [name, question, trait] : questions) {
        QBoxLayout* line = row({{new Label(question), 1}});
        for (const auto& [replyName, text, value] : replies) {
            auto* reply = named(withText(new QRadioButton, text), name + replyName, Text::joined({question, text}));
            reply->setChecked(!value);
            connect(reply, &QRadioButton::clicked, this, [this, answered = trait, answer = value] {
                m_traits.*answered = answer;
                followGuide();
            });
            line->addWidget(reply);
        }
        lines->addWidget(holding(line));
    }
    m_conclusion->setObjectName("conclusion");
    lines->addWidget(m_conclusion);
    return new Card(lines);
}

void TypePage::followGuide()
{
    const TaskType type = typeFor(m_traits);
    const Text name = std::ranges::find(taskTypes(), type, &TaskTypeInfo::type)->name;
    m_conclusion->say(
        type == TaskType::Serial
            ? Text::tr("Start with a test on one core. Afterwards, seff will show what the program needs.")
            : Text::tr("Your type of job: %1.").arg(name));
    m_state.answer([&](Answers& answers) { answers.type = type; });
}

void TypePage::refresh()
{
    const TaskType type = m_state.given().type;
    m_withThreads->setVisible(type == TaskType::Array);
    m_withGpu->setVisible(type == TaskType::Array || type == TaskType::Interactive);
    m_tip->sayOrHide(type == TaskType::Gpu && m_guide->isHidden()
                         ? Text::tr("You can ask for several GPUs, and several nodes, in step 3.")
                         : Text());
}

} // namespace bw::gui
