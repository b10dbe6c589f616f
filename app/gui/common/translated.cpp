// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/translated.h"

#include "gui/common/theme.h"

#include <QEvent>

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

Label::Label(Text text, Role role)
    : m_text(std::move(text))
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    const double scale = role == Role::Title ? 1.5 : role == Role::Figure ? 1.65 : role == Role::Heading ? 1.12 : 1;
    QFont styled;
    if (scale != 1) {
        styled.setPointSizeF(font().pointSizeF() * scale);
    }
    styled.setBold(scale != 1 || role == Role::Strong);
    setFont(styled);
    keepCurrent(this, [this, role] {
        setText(m_text.toString());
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
    setText(text.toString());
}

void Label::sayOrHide(const Text& text)
{
    say(text);
    setHidden(text.isEmpty());
}

} // namespace bw::gui
