// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Theme>
#include <QStringList>

namespace bw::gui {

KSyntaxHighlighting::Definition slurmGrammar();
KSyntaxHighlighting::Theme highlightingTheme();

/// Each line as markup, coloured as the editor colours it.
QStringList highlightedLines(const QStringList& lines);

} // namespace bw::gui
