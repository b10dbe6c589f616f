// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/translated.h"

#include "gui/common/theme.h"

#include <QApplication>
#include <QEvent>
#include <QTabWidget>

namespace bw::gui {
namespace {

class Updater : public QObject
{
public:
    Updater(QWidget* owner, std::function<void()> update)
        : QObject(owner)
        , m_update(std::move(update))
    {
        m_update();
        owner->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        // An update may set a palette itself.
        if ((event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange)
            && !std::exchange(m_isUpdating, true)) {
            m_update();
            m_isUpdating = false;
        }
        return false;
    }

private:
    std::function<void()> m_update;
    bool m_isUpdating = false;
};

} // namespace

void keepCurrent(QWidget* owner, std::function<void()> update)
{
    new Updater(owner, std::move(update));
}

void addTab(QTabWidget* tabs, QWidget* page, const Text& title)
{
    tabs->addTab(page, {});
    keepCurrent(page, [tabs, page, title] { tabs->setTabText(tabs->indexOf(page), title.toString()); });
}

Text withEllipsis(const Text& command)
{
    return Text::joined({command, QString("…")}, {});
}

Label::Label(Text text, Role role)
    : m_text(std::move(text))
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    keepCurrent(this, [this, role] {
        const double scale = role == Role::Title ? 1.5 : role == Role::Figure ? 1.65 : role == Role::Heading ? 1.12 : 1;
        if (scale != 1 || role == Role::Strong || role == Role::Code) {
            QFont styled = role == Role::Code ? theme::codeFont() : QApplication::font();
            styled.setPointSizeF(styled.pointSizeF() * scale);
            styled.setBold(role != Role::Code);
            setFont(styled);
        }
        say(m_text);
        if (role == Role::Hint || role == Role::Problem) {
            QPalette colours;
            colours.setColor(QPalette::WindowText, role == Role::Hint ? theme::quietText() : theme::problemText());
            setPalette(colours);
        }
    });
}

void Label::say(const Text& text)
{
    m_text = text;
    setText(m_markup ? m_markup(m_text) : m_text.toString());
}

void Label::setMarkup(std::function<QString(const Text&)> markup)
{
    m_markup = std::move(markup);
    setTextFormat(Qt::RichText);
    say(m_text);
}

void Label::sayOrHide(const Text& text)
{
    say(text);
    setHidden(text.isEmpty());
}

} // namespace bw::gui
