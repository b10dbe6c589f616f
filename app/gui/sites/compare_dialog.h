// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"
#include "move/comparison.h"

namespace bw::gui {

/// One table of the script on each type of GPU, and on each cluster that charges in the same unit.
class CompareDialog : public Dialog
{
    Q_OBJECT
public:
    CompareDialog(const Analysis& script, QWidget* parent);

signals:
    void chosen(const bw::Destination& destination);

private:
    QList<Alternative> m_rows;
};

} // namespace bw::gui
