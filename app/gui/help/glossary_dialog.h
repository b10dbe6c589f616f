// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"
#include "gui/common/rich_view.h"

class QLineEdit;

namespace bw {
struct Term;
}

namespace bw::gui {

/// Every term with its meaning, narrowed as the user types.
class GlossaryDialog : public Dialog
{
public:
    /// The term that was clicked, if one was, comes first.
    explicit GlossaryDialog(QWidget* parent, const Term* clicked = nullptr);

private:
    void showTerms(const Term* first);

    QLineEdit* m_words;
    RichView* m_terms;
};

} // namespace bw::gui
