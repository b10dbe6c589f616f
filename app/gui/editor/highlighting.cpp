// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/editor/highlighting.h"

#include "gui/common/theme.h"

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/State>
#include <QCoreApplication>

namespace bw::gui {
namespace {

using KSyntaxHighlighting::Repository;

/// Loaded when a script is first shown, since the wizard starts without one.
Repository& repository()
{
    static Repository instance;
    return instance;
}

class MarkupHighlighter : public KSyntaxHighlighting::AbstractHighlighter
{
public:
    QString markUp(const QString& line)
    {
        m_line = line;
        m_markup.clear();
        m_state = highlightLine(line, m_state);
        return m_markup;
    }

protected:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override
    {
        m_markup += "<span style=\"color:" + format.textColor(theme()).name()
                    + (format.isBold(theme()) ? ";font-weight:bold\">" : "\">")
                    + m_line.mid(offset, length).toHtmlEscaped() + "</span>";
    }

private:
    KSyntaxHighlighting::State m_state;
    QString m_line;
    QString m_markup;
};

} // namespace

KSyntaxHighlighting::Definition slurmGrammar()
{
    return repository().definitionForName("Slurm");
}

KSyntaxHighlighting::Theme highlightingTheme()
{
    return repository().defaultTheme(theme::isDark() ? Repository::DarkTheme : Repository::LightTheme);
}

QStringList highlightedLines(const QStringList& lines)
{
    MarkupHighlighter highlighter;
    highlighter.setDefinition(slurmGrammar());
    highlighter.setTheme(highlightingTheme());
    QStringList markup;
    for (const QString& line : lines) {
        markup << highlighter.markUp(line);
    }
    return markup;
}

} // namespace bw::gui
