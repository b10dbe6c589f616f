// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/sites/profile_view.h"

#include "explain/profile_story.h"
#include "gui/common/panels.h"

namespace bw::gui {

QString profileMarkup(const Profile& profile)
{
    QString markup;
    for (const Passage& passage : describeProfile(profile)) {
        markup += "<h3>" + escaped(passage.heading) + "</h3>";
        if (passage.isCode) {
            markup += "<p class='code'>" + escaped(Text::joined(passage.lines, "\n")) + "</p>";
            continue;
        }
        for (const Text& line : passage.lines) {
            const QString text = escaped(line);
            markup +=
                "<p>" + text.section(u'\n', 0, 0)
                + (text.contains(u'\n') ? "<br><span class='quiet'>" + text.section(u'\n', 1) + "</span>" : QString())
                + "</p>";
        }
    }
    return markup;
}

void showProfileDialog(const ProfilePointer& profile, QWidget* parent)
{
    auto* text = named(new RichView, "profileStory", Text::tr("Rules and sources"));
    text->present([profile] { return profileMarkup(*profile); });
    (new Dialog(Text::tr("Rules and sources"), column({text}), {46, 38}, parent))->open();
}

} // namespace bw::gui
