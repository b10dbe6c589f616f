// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"
#include "usage/usage.h"

namespace bw::gui {

class ChoiceInput;

/// Asks what each unclear column measures, and in what unit. Until the user says, it is left out.
class MappingDialog : public Dialog
{
public:
    MappingDialog(const QList<UnclearColumn>& columns, QWidget* parent);
    ColumnMapping mapping() const;

private:
    struct Question {
        QString column;
        ChoiceInput* measure;
        ChoiceInput* unit;
    };

    QList<Question> m_questions;
};

} // namespace bw::gui
