// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/translated.h"

#include <QSet>

class QTextBrowser;

namespace bw {
struct Term;
}

// Text whose terms lead to the glossary.
namespace bw::gui {

/// Escaped, with a link on each term that has none yet.
QString withTerms(const QString& text, QSet<const Term*>& linked);
/// A lesson's text: paragraphs, with what stands between backticks as code.
QString proseMarkup(const Text& text, bool linksTerms);

Label* linkingTerms(Label* label);
Label* proseLabel(const Text& text = {});
/// For a view whose markup comes from the functions above.
void followTermLinks(QTextBrowser* view);

} // namespace bw::gui
