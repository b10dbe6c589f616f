// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/help/terms.h"

#include "explain/glossary.h"
#include "gui/common/rich_view.h"
#include "gui/common/theme.h"
#include "gui/help/glossary_dialog.h"

#include <QRegularExpression>
#include <QTextBrowser>
#include <QToolTip>

namespace bw::gui {
namespace {

const Term* termOf(const QString& link)
{
    return link.startsWith(u"term:") ? findTerm(link.mid(5)) : nullptr;
}

void showMeaning(const QString& link, QWidget* widget)
{
    const Term* term = termOf(link);
    QToolTip::showText(QCursor::pos(), term != nullptr ? "<qt>" + escaped(term->meaning) + "</qt>" : QString(), widget);
}

void openTerm(const QString& link, QWidget* widget)
{
    if (const Term* term = termOf(link)) {
        (new GlossaryDialog(widget, term))->open();
    }
}

Label* followingLinks(Label* label, std::function<QString(const Text&)> markup)
{
    label->setMarkup(std::move(markup));
    label->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    QObject::connect(label, &QLabel::linkHovered, label, [label](const QString& link) { showMeaning(link, label); });
    QObject::connect(label, &QLabel::linkActivated, label, [label](const QString& link) { openTerm(link, label); });
    return label;
}

} // namespace

QString withTerms(const QString& text, QSet<const Term*>& linked)
{
    QString markup;
    qsizetype done = 0;
    for (const auto& [position, length, term] : mentionsIn(text)) {
        if (!linked.contains(term)) {
            linked << term;
            markup += text.sliced(done, position - done).toHtmlEscaped() + "<a href='term:" + term->id
                      + "' style='color:" + theme::used().name() + "'>" + text.sliced(position, length).toHtmlEscaped()
                      + "</a>";
            done = position + length;
        }
    }
    return markup + text.sliced(done).toHtmlEscaped();
}

QString proseMarkup(const Text& text, bool linksTerms)
{
    static const QRegularExpression emptyLine(R"(\n\s*\n)");
    QSet<const Term*> linked;
    QString markup;
    for (const QString& paragraph : text.toString().split(emptyLine)) {
        const QStringList parts = paragraph.split(u'`');
        markup += "<p>";
        for (qsizetype index = 0; index < parts.size(); ++index) {
            const QString& part = parts[index];
            const bool isCode = index % 2 == 1 && index + 1 < parts.size();
            markup += isCode
                          ? "<code>" + part.toHtmlEscaped() + "</code>"
                          : (index % 2 == 1 ? "`" : "") + (linksTerms ? withTerms(part, linked) : part.toHtmlEscaped());
        }
        markup += "</p>";
    }
    return markup.replace("\n- ", "<br>• ").replace("<p>- ", "<p>• ");
}

Label* linkingTerms(Label* label)
{
    return followingLinks(label, [](const Text& text) {
        QSet<const Term*> linked;
        return withTerms(text.toString(), linked).replace(u'\n', "<br>");
    });
}

Label* proseLabel(const Text& text)
{
    return followingLinks(new Label(text), [](const Text& prose) { return proseMarkup(prose, true); });
}

void followTermLinks(QTextBrowser* view)
{
    // Tab would stop at every term; the keyboard has F2.
    view->setTextInteractionFlags(view->textInteractionFlags() & ~Qt::LinksAccessibleByKeyboard);
    view->setFocusPolicy(Qt::StrongFocus);
    QObject::connect(view, &QTextBrowser::highlighted, view,
                     [view](const QUrl& link) { showMeaning(link.toString(), view); });
    QObject::connect(view, &QTextBrowser::anchorClicked, view,
                     [view](const QUrl& link) { openTerm(link.toString(), view); });
}

} // namespace bw::gui
