// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/inputs.h"
#include "gui/common/panels.h"
#include "gui/wizard/wizard_state.h"

class QCheckBox;
class QLineEdit;

namespace bw::gui {

/// A form whose rows come and go with the type of job and the site, each with its help and its problem under it.
class WizardPage : public QWidget
{
public:
    explicit WizardPage(WizardState& state);

protected:
    struct Row {
        Field field;
        Label* label;
        Label* help;
        Label* problem;
        QWidget* body;
        /// Brings the row up to date; false hides it even where its question is asked.
        std::function<bool(Row&)> present;
    };

    /// The input is named for the label. A wide one takes the whole line.
    void addRow(Field field, const QString& name, const Text& label, QWidget* input,
                std::function<bool(Row&)> present = {}, bool isWide = false);
    QLineEdit* textInput(QString Answers::* answer);
    QCheckBox* flagInput(bool Answers::* answer, const Text& text);

    template <typename Count>
    CountInput* countInput(std::optional<Count> Answers::* answer)
    {
        auto* input = new CountInput;
        connect(input, &QSpinBox::valueChanged, this,
                [this, answer](int count) { state.answer([&](Answers& answers) { answers.*answer = Count(count); }); });
        m_followers << [this, input, answer] { input->present((effective().*answer).value_or(Count(1)).value()); };
        return input;
    }

    /// The rows, under any problem in this range of fields that has no row of its own on show.
    QLayout* form(Field first, Field last);
    void refresh();
    void showEvent(QShowEvent* event) override;

    /// The answers with their defaults.
    const Answers& effective() const { return state.draft().answers; }
    const Profile& profile() const { return *state.profile(); }

    WizardState& state;

private:
    QList<Row> m_rows;
    QList<std::function<void()>> m_followers;
    QGridLayout* m_grid = new QGridLayout;
    Label* m_otherProblems = new Label({}, Label::Role::Problem);
    std::pair<Field, Field> m_fields;
};

} // namespace bw::gui
