// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/main_window.h"
#include "support/fixtures.h"

#include <QMessageBox>

namespace bw::test {

/// Works the real window with mouse and keyboard. A widget that is not on screen cannot be found.
class Driver
{
public:
    explicit Driver(const ProfilePointer& profile = {}, bool keepsSettings = false);

    template <typename Widget = QWidget>
    Widget* find(const QString& name) const
    {
        for (auto* widget : window.findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        return nullptr;
    }

    void click(const QString& name) const;
    /// Replaces what a field holds.
    void type(const QString& name, const QString& text) const;
    void choose(const QString& name, const QString& key) const;
    void press(QKeyCombination keys) const;
    /// A menu command.
    void trigger(const QString& name) const;
    void paste(const QByteArray& text) const;
    QString text(const QString& name) const;
    bool isEnabled(const QString& name) const { return require(name)->isEnabled(); }

    /// Lets every layout follow a change, each of which may ask its parent for another round.
    static void settle();

    /// Answer the next dialog that opens.
    static void answerFileDialog(const QString& path);
    static void answerQuestion(QMessageBox::StandardButton button);

    gui::MainWindow window;

private:
    QWidget* require(const QString& name) const;
};

} // namespace bw::test
