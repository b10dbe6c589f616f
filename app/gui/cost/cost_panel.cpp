// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cost/cost_panel.h"

#include "explain/cost_story.h"
#include "gui/common/inputs.h"
#include "gui/common/panels.h"
#include "gui/common/theme.h"
#include "gui/cost/node_picture.h"
#include "gui/help/terms.h"
#include "profile/library.h"

#include <QDialog>
#include <QFormLayout>

namespace bw::gui {

void CostPanel::Tile::present(const Figure& figure) const
{
    value->say(figure.value);
    label->say(figure.label);
    note->sayOrHide(figure.note);
}

CostPanel::CostPanel()
    : m_picture(new NodePicture)
    , m_sizeButton(button("nodeSize", Text::tr("Give the size of a node…"), [this] { askNodeSize(); }))
{
    auto* figures = new QGridLayout;
    figures->setHorizontalSpacing(theme::gap + 2);
    figures->setVerticalSpacing(6);
    figures->setColumnStretch(1, 1);
    keepCurrent(this, [figures] { figures->setColumnMinimumWidth(0, theme::lines(5.2)); });
    int line = 0;
    for (const auto& [tile, name] :
         {std::pair(m_coreEquivalents, "coreEquivalents"), std::pair(m_memoryPerCore, "memoryPerCore"),
          std::pair(m_gpuHours, "gpuHours"), std::pair(m_amount, "amount")}) {
        tile.value->setObjectName(name);
        tile.value->setWordWrap(false);
        tile.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        QBoxLayout* words = column({linkingTerms(tile.label), tile.note});
        words->setSpacing(0);
        figures->addWidget(tile.value, line, 0);
        figures->addLayout(words, line++, 1);
    }
    keepCurrent(m_amount.value, [this] {
        QPalette colours;
        colours.setColor(QPalette::WindowText, theme::used());
        m_amount.value->setPalette(colours);
    });
    m_assumptionsButton->setObjectName("assumptions");
    m_assumptionsButton->setCheckable(true);
    m_assumptions->hide();
    connect(m_assumptionsButton, &QPushButton::toggled, m_assumptions, &QWidget::setVisible);
    keepCurrent(m_assumptionsButton, [this] { m_assumptionsButton->setText(m_assumptionsTitle.toString()); });

    m_content = holding(column(
        {figures, m_assumptionsButton, m_assumptions, m_reason, m_picture, m_sizeButton, m_arithmetic, m_headroom}));
    setLayout(column({scrolling(column({m_heading, m_empty, m_content, filler}, theme::gap + 4))}, 1));
    keepSize(this, &QWidget::setFixedWidth, 21, 10);
    named(this, "costPanel", Text::tr("Cost"));
}

void CostPanel::present(const Analysis& analysis)
{
    m_profile = analysis.profile;
    m_heading->say(Text::tr("Cost: %1").arg(m_profile->name));
    const bool isEmpty = analysis.script.bytes.trimmed().isEmpty();
    m_empty->setVisible(isEmpty);
    m_content->setHidden(isEmpty);

    const CostStory story = tellCost(analysis.total, *m_profile);
    m_coreEquivalents.present(story.coreEquivalents);
    m_memoryPerCore.present(story.memoryPerCore);
    m_gpuHours.present(story.gpuHours);
    m_amount.present(story.amount);
    m_reason->sayOrHide(story.reason);
    m_arithmetic->sayOrHide(Text::joined(story.arithmetic, "\n"));
    m_headroom->sayOrHide(story.headroom);

    const QList<NodeShare> shares = nodeShares(analysis.parts.first());
    m_picture->present(shares);
    m_picture->setHidden(shares.isEmpty());
    const NodeClass& node = *analysis.total.allocation.node;
    m_sizeButton->setVisible(!node.cores || !node.memory || m_profile->unsized != nullptr);

    m_assumptionsTitle = story.isEstimate ? Text::tr("This is an estimate. Why?") : Text::tr("What is assumed?");
    m_assumptionsButton->setText(m_assumptionsTitle.toString());
    m_assumptionsButton->setIcon(story.isEstimate ? theme::iconOf(Severity::Warning) : QIcon());
    m_assumptionsButton->setHidden(story.assumptions.empty());
    m_assumptions->say(Text::joined(story.assumptions, "\n"));
    m_assumptions->setVisible(!story.assumptions.empty() && m_assumptionsButton->isChecked());
}

void CostPanel::askNodeSize()
{
    auto* dialog = new Dialog(Text::tr("The size of a node"), nullptr, {30, 17}, this);
    auto* cores = named(new CountInput, "nodeCores", Text::tr("Cores"));
    auto* memory = named(new MemoryInput, "nodeMemory", Text::tr("Memory"));
    auto* gpus = named(new CountInput(0), "nodeGpus", Text::tr("GPUs"));
    cores->present(64);
    memory->present(gibibytes(256));
    auto* form = new QFormLayout;
    form->addRow(new Label(
        Text::tr("On the cluster, this command shows the cores, the memory in MB and the GPUs of each kind of node:")));
    auto* command = new Label(QString("sinfo -e -o \"%P %c %m %G\""), Label::Role::Strong);
    command->setTextInteractionFlags(Qt::TextSelectableByMouse);
    form->addRow(command);
    for (QWidget* input : std::initializer_list<QWidget*>{cores, memory, gpus}) {
        form->addRow(input->accessibleName(), input);
    }
    dialog->setContent(form, {button("applyNodeSize", Text::tr("Apply"), [dialog] { dialog->accept(); })});
    connect(dialog, &QDialog::accepted, this, [=, this] {
        emit profileSized(withNodeSize(m_profile, {Cores(cores->value()), memory->memory(), Gpus(gpus->value())}));
    });
    dialog->open();
}

} // namespace bw::gui
