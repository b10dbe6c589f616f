// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/rich_view.h"

#include "gui/common/theme.h"
#include "gui/common/translated.h"

#include <QScrollBar>

namespace bw::gui {

RichView::RichView()
{
    setOpenLinks(false);

    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(theme::gap);
    keepCurrent(this, [this] { render(); });
}

void RichView::present(std::function<QString()> markup)
{
    m_markup = std::move(markup);
    render();
}

void RichView::showEvent(QShowEvent* event)
{
    QTextBrowser::showEvent(event);
    if (m_isStale) {
        render();
    }
}

void RichView::render()
{
    m_isStale = !isVisible();
    if (m_markup && !m_isStale) {
        const int position = verticalScrollBar()->value();
        document()->setDefaultStyleSheet(
            QString(".code { font-family: '%1'; white-space: pre-wrap } .quiet { color: %2 } a { color: %3 }")
                .arg(QFontInfo(theme::codeFont()).family(), theme::quietText().name(), theme::used().name()));
        setHtml(m_markup());
        verticalScrollBar()->setValue(position);
    }
}

} // namespace bw::gui
