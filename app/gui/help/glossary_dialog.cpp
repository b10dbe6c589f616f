// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/help/glossary_dialog.h"

#include "explain/glossary.h"
#include "gui/common/theme.h"
#include "gui/help/terms.h"

#include <QLineEdit>
#include <QScrollBar>

namespace bw::gui {
namespace {

QString entryOf(const Term& term, bool standsOut)
{
    const QString names = term.names.toString();
    const QString others = names.section(", ", 1);
    QSet<const Term*> linked{&term};
    return (standsOut ? "<tr bgcolor='" + theme::tint(theme::used()).name() + "'>" : "<tr>") + "<td><b>"
           + names.section(", ", 0, 0).toHtmlEscaped() + "</b>"
           + (others.isEmpty() ? QString() : " <span class='quiet'>· " + others.toHtmlEscaped() + "</span>") + "<br>"
           + (standsOut ? withTerms(term.meaning.toString(), linked) : escaped(term.meaning)) + "</td></tr>";
}

} // namespace

GlossaryDialog::GlossaryDialog(QWidget* parent, const Term* clicked)
    : Dialog(Text::tr("Glossary"), nullptr, {40, 34}, parent)
    , m_words(named(new QLineEdit, "glossarySearch", Text::tr("Search")))
    , m_terms(named(new RichView, "glossary", Text::tr("Glossary")))
{
    setContent(column({labelled(Text::tr("Search"), m_words), m_terms}), {});
    // Return would close the dialog on someone who has just typed a word.
    for (QPushButton* each : findChildren<QPushButton*>()) {
        each->setAutoDefault(false);
    }
    connect(m_words, &QLineEdit::textEdited, this, [this] { showTerms(nullptr); });
    connect(m_terms, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { showTerms(findTerm(link.path())); });
    showTerms(clicked);
}

void GlossaryDialog::showTerms(const Term* first)
{
    m_terms->verticalScrollBar()->setValue(0);
    m_terms->present([first, words = m_words->text()] {
        QString rows = first != nullptr ? entryOf(*first, true) : QString();
        for (const Term* term : searchGlossary(words)) {
            rows += term != first ? entryOf(*term, false) : QString();
        }
        return rows.isEmpty() ? "<p class='quiet'>" + escaped(Text::tr("No term matches. Try a shorter word.")) + "</p>"
                              : "<table width='100%' cellspacing='0' cellpadding='6'>" + rows + "</table>";
    });
}

} // namespace bw::gui
