// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/checker.h"
#include "compose/questions.h"
#include "gui/common/panels.h"
#include "gui/common/theme.h"
#include "gui/wizard/pages.h"

#include <QCheckBox>
#include <QLineEdit>

namespace bw::gui {

ResourcesPage::ResourcesPage(WizardState& wizardState)
    : WizardPage(wizardState)
{
    addRow(Field::Array, "array", Text::tr("Array indices"), textInput(&Answers::array), [](Row& entry) {
        entry.help->sayOrHide(Text::tr("One task for each index: 1-100 is a hundred, and 1-100%10 runs ten at a time. "
                                       "What follows is for each task."));
        return true;
    });
    addRow(Field::Tasks, "tasks", Text::tr("MPI processes"), countInput(&Answers::tasks), [this](Row& entry) {
        const Allocation& held = state.analysis().total.allocation;
        entry.help->sayOrHide(held.node->cores
                                  ? Text::tr("They are packed on %1; a node has %2.").arg(held.nodes, *held.node->cores)
                                  : Text());
        return true;
    });
    addGpuRows();
    addRow(Field::Cores, "cores", Text::tr("Cores"), countInput(&Answers::coresPerTask), [this](Row& entry) {
        const Allocation& held = state.analysis().total.allocation;
        const auto withGpu = effective().needsGpu() ? coresWithOneGpu(held) : std::nullopt;
        entry.label->say(effective().tasks > Tasks(1) ? Text::tr("Cores for each process") : Text::tr("Cores"));
        entry.help->sayOrHide(
            withGpu ? Text::tr("Each GPU comes with up to %1.").arg(*withGpu)
            : !isAsked(Field::Memory, effective(), profile())
                ? Text::tr("Memory comes with the cores here; for more memory, take more cores.")
                : Text::tr("More cores help only if the program uses them. Start small, and measure."));
        return true;
    });
    addMemoryRow();
    addTimeRow();

    // Limits stop the wizard; these are what the site accepts, but the user may regret.
    auto* remarks = new Label;
    remarks->setObjectName("remarks");
    auto* remarksCard = new Card(row({picture(keyOf(Severity::Advice), {1.2, 1.2}), {remarks, 1}}, theme::gap));
    remarksCard->setAccent(theme::used());
    const auto remark = [this, remarks, remarksCard] {
        std::vector<Text> messages;
        for (const Finding& finding :
             state.draft().problems.isEmpty() ? checkScript(state.analysis()) : QList<Finding>()) {
            messages.push_back(state.analysis().script.line(finding.line).kind == Line::Kind::Directive
                                       || effective().type == TaskType::Interactive
                                   ? finding.message
                                   : Text());
        }
        remarks->say(Text::joined(messages, "\n"));
        remarksCard->setHidden(Text::joined(messages).isEmpty());
    };
    connect(&state, &WizardState::changed, this, remark);
    setLayout(column({scrolling(column({form(Field::Tasks, Field::Array), remarksCard, filler}))}));
    remark();
}

void ResourcesPage::addGpuRows()
{
    auto* types = new ChoiceInput;
    connect(types, &ChoiceInput::chosen, this,
            [this](const QString& name) { state.answer([&](Answers& answers) { answers.gpuType = name; }); });
    addRow(Field::GpuType, "gpuType", Text::tr("Type of GPU"), types, [this, types](Row& entry) {
        ChoiceInput::Choices choices;
        if (!profile().conventions.namesGpuType) {
            choices.append({{}, Text::tr("Whichever is free")});
        }
        bool hasInstances = false;
        for (const GpuType* type : gpuTypeChoices(effective(), profile())) {
            choices.append({type->name, type->label});
            hasInstances = hasInstances || type->share < 1;
        }
        types->present(choices, effective().gpuType);
        entry.help->sayOrHide(
            hasInstances ? Text::tr("A MIG instance is a slice of a GPU: cheaper, and enough for small models.")
                         : Text());
        return true;
    });
    addRow(Field::Gpus, "gpus", Text::tr("GPUs on each node"), countInput(&Answers::gpusPerNode));
    addRow(Field::ProcessPerGpu, "processPerGpu", {},
           flagInput(&Answers::processPerGpu, Text::tr("Start one process for each GPU")));
    addRow(Field::Nodes, "nodes", Text::tr("Nodes"), countInput(&Answers::nodes), [this](Row& entry) {
        entry.help->sayOrHide(
            effective().needsGpu()
                ? Text::tr(
                      "More than one only if the program can work across nodes; it then runs one process for each GPU.")
                : Text::tr("The size of these nodes is not known, so say how many the processes need."));
        return true;
    });
}

void ResourcesPage::addMemoryRow()
{
    auto* amount = named(new MemoryInput, "memoryAmount", Text::tr("Memory"));
    auto* scope = named(new ChoiceInput, "memoryScope", Text::tr("What the memory is counted for"));
    const auto answer = [this, amount, scope] {
        state.answer([&](Answers& answers) {
            answers.memory =
                MemoryRequest{scope->currentIndex() == 0 ? Option::Mem : Option::MemPerCpu, amount->memory()};
        });
    };
    connect(amount, &QDoubleSpinBox::valueChanged, this, answer);
    connect(scope, &ChoiceInput::chosen, this, answer);
    keepSize(amount, &QWidget::setFixedWidth, 13);
    QWidget* input = holding(row({amount, scope}));
    input->setFocusProxy(amount);
    addRow(Field::Memory, "memory", Text::tr("Memory"), input, [this, amount, scope](Row& entry) {
        const Allocation& held = state.analysis().total.allocation;
        const MemoryRequest shown =
            effective().memory.value_or(MemoryRequest{Option::Mem, held.memory.value_or(Memory()).per(held.nodes)});
        amount->present(shown.amount);
        scope->present({{"node", held.nodes > Nodes(1) ? Text::tr("on each node") : Text::tr("in all")},
                        {"core", Text::tr("for each core")}},
                       shown.scope == Option::Mem ? "node" : "core");
        const auto each = mebibytesWithEachCore(*held.node, profile());
        entry.help->sayOrHide(
            each && held.cores
                ? Text::tr(
                      "Memory comes with the cores here, %1 with each. The script asks for as many as this takes: %2.")
                      .arg(Text::mebibytes(*each), *held.cores)
                : Text::tr("If you do not know, keep this for a first test, then measure the run with seff."));
        return true;
    });
}

void ResourcesPage::addTimeRow()
{
    auto* input = new TimeInput;
    connect(input, &TimeInput::edited, this,
            [this, input] { state.answer([&](Answers& answers) { answers.time = input->time(); }); });
    addRow(Field::Time, "time", Text::tr("Time limit"), input, [this, input](Row& entry) {
        input->present(state.given().time.value_or(*effective().time));
        entry.help->sayOrHide(
            effective().type == TaskType::Interactive
                ? Text::tr("Keep it short: the resources are held even while you type nothing.")
                : Text::tr("The job is stopped at this limit. Only the time it really runs is charged."));
        return true;
    });
}

} // namespace bw::gui
