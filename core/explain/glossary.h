// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <QList>

namespace bw {

struct Term {
    QString id;
    Text names; ///< Ours first, then those of the sites, with commas between.
    Text meaning;
    Text pattern; ///< Of the words that link to it; empty for none.
};

const Term* findTerm(const QString& id);
/// In the alphabetical order of the current language, with those whose name holds the words before the others.
/// Accents and case do not count, and English names are found in any language.
QList<const Term*> searchGlossary(const QString& words);

struct Mention {
    qsizetype position;
    qsizetype length;
    const Term* term;
};

/// The terms in a text of the current language, each at its first mention.
QList<Mention> mentionsIn(const QString& text);

} // namespace bw
