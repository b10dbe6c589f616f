// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/help/help_pages.h"

#include "base/files.h"
#include "base/language.h"
#include "gui/common/panels.h"
#include "gui/common/rich_view.h"

#include <QApplication>
#include <QRegularExpression>

namespace bw::gui {

void showUserGuide(QWidget* parent)
{
    auto* text = named(new RichView, "guide", Text::tr("User guide"));
    text->present([] {
        // Its pictures are of this very window.
        static const QRegularExpression picture(R"(!\[.*\]\(.*\))");
        const auto page = readFile(":/guide/" + currentLanguage() + ".md").or_else([](const Text&) {
            return readFile(":/guide/en.md");
        });
        QTextDocument document;
        document.setMarkdown(QString::fromUtf8(*page).remove(picture));
        return document.toHtml().remove(QRegularExpression(R"((?<=font-family:'monospace';) font-size:[\d.]+pt;)"));
    });
    (new Dialog(Text::tr("User guide"), column({text}), {50, 44}, parent))->open();
}

void showAbout(QWidget* parent)
{
    auto* text = named(new RichView, "about", Text::tr("About"));
    text->present([] {
        return "<h2>Batchwright " BATCHWRIGHT_VERSION "</h2><p>"
               + escaped(Text::tr("Writes, explains, prices and mends Slurm job scripts. It never runs a script and "
                                  "never uses the network. Free software under the GNU GPL, version 3 or later."))
               + "</p><p>"
               + escaped(
                   Text::tr("The French and Korean texts were written by a language model; corrections are welcome."))
               + "</p>";
    });
    (new Dialog(Text::tr("About"), column({text}), {36, 18}, parent))->open();
}

} // namespace bw::gui
