// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"

namespace bw::gui {

class ScriptDocument;
class ScriptEditor;

/// What the line under the editor's cursor does.
class LineCard : public Card
{
public:
    LineCard(const ScriptDocument& document, const ScriptEditor& editor);
};

} // namespace bw::gui
