// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/review/mapping_dialog.h"

#include "gui/common/inputs.h"
#include "gui/common/panels.h"
#include "gui/common/theme.h"
#include "usage/meanings.h"

#include <QGridLayout>

namespace bw::gui {

MappingDialog::MappingDialog(const QList<UnclearColumn>& columns, QWidget* parent)
    : Dialog(Text::tr("What do these columns measure?"), nullptr,
             {56, static_cast<int>(std::min<qsizetype>(13 + 2 * columns.size(), 32))}, parent)
{
    setObjectName("mappingDialog");
    QPushButton* accept = button("acceptMapping", Text::tr("Apply"), [this] { this->accept(); });
    // No unit is chosen for the user, since a wrong one would size the job wrongly.
    const auto allowAccepting = [this, accept] {
        accept->setEnabled(std::ranges::all_of(m_questions, [](const Question& question) {
            return question.measure->currentIndex() == 0 || !question.unit->currentData().toString().isEmpty();
        }));
    };
    ChoiceInput::Choices measureChoices{{ignoredColumn.toString(), Text::tr("Leave it out")}};
    for (const Measure& measure : measures()) {
        measureChoices.append({measure.key, measure.name});
    }
    auto* grid = new QGridLayout;
    for (const Text& heading :
         {Text::tr("Column"), Text::tr("Largest value"), Text::tr("It measures"), Text::tr("Unit")}) {
        grid->addWidget(new Label(heading, Label::Role::Strong), 0, grid->count());
    }
    for (const UnclearColumn& unclear : columns) {
        const auto place = static_cast<int>(m_questions.size());
        auto* measure = named(new ChoiceInput, "measure" + QString::number(place), unclear.name);
        auto* unit = named(new ChoiceInput, "unit" + QString::number(place), Text::tr("Unit"));
        measure->present(measureChoices, {});
        unit->setEnabled(false);
        keepSize(unit, &QWidget::setMinimumWidth, 14);
        connect(measure, &ChoiceInput::chosen, this, [=] {
            const QList<Measure::Unit> known = measures().value(measure->currentIndex() - 1).units;
            ChoiceInput::Choices units =
                known.size() > 1 ? ChoiceInput::Choices{{{}, Text::tr("Choose…")}} : ChoiceInput::Choices();
            std::ranges::transform(known, std::back_inserter(units),
                                   [](const Measure::Unit& one) { return std::pair(one.key, one.name); });
            unit->present(units, {});
            unit->setEnabled(known.size() > 1);
            allowAccepting();
        });
        connect(unit, &ChoiceInput::chosen, this, allowAccepting);
        int across = 0;
        for (QWidget* cell : std::initializer_list<QWidget*>{new Label(QString(unclear.name).replace(u',', ", ")),
                                                             new Label(unclear.largestValue), measure, unit}) {
            grid->addWidget(cell, place + 1, across++);
        }
        m_questions.append({unclear.name, measure, unit});
    }
    grid->setColumnStretch(0, 1);
    setContent(column({new Label(Text::tr("The data does not say what these figures are, and a guess could size your "
                                          "job wrongly. A # in a name stands for any number.")),
                       {scrolling(column({grid, filler})), 1}}),
               {accept});
}

ColumnMapping MappingDialog::mapping() const
{
    ColumnMapping answers;
    for (const auto& [column, measure, unit] : m_questions) {
        answers[column] = measure->currentData().toString()
                          + (measure->currentIndex() > 0 ? u'_' + unit->currentData().toString() : QString());
    }
    return answers;
}

} // namespace bw::gui
