// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <QTextBrowser>

#include <functional>

namespace bw::gui {

/// The only way in which text gets into markup.
inline QString escaped(const Text& text)
{
    return text.toString().toHtmlEscaped();
}

/// Read-only markup that is written again when the language or the palette changes, and only while it can be seen.
class RichView : public QTextBrowser
{
public:
    RichView();
    void present(std::function<QString()> markup);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void render();

    std::function<QString()> m_markup;
    bool m_isStale = false;
};

} // namespace bw::gui
