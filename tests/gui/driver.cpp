// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/driver.h"

#include "gui/common/settings.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTextDocumentFragment>
#include <QTextEdit>
#include <QTimer>

namespace bw::test {
namespace {

ProfilePointer afterForgetting(const ProfilePointer& profile, bool keepsSettings)
{
    if (!keepsSettings) {
        QSettings().clear();
        QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/batchwright")
            .removeRecursively();
    }
    return profile;
}

QString wordsOn(const QWidget& widget)
{
    const QString text = widget.property("text").toString();
    return widget.property("textFormat").toInt() == Qt::RichText ? QTextDocumentFragment::fromHtml(text).toPlainText()
                                                                 : text;
}

template <typename Dialog>
void whenOpen(const std::function<void(Dialog*)>& answer)
{
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer] {
        if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget())) {
            timer->stop();
            timer->deleteLater();
            answer(dialog);
        }
    });
    timer->start(5);
}

} // namespace

Driver::Driver(const ProfilePointer& profile, bool keepsSettings)
    : window(afterForgetting(profile, keepsSettings))
{
    window.resize(1280, 690);
    window.show();
    if (!QTest::qWaitForWindowActive(&window)) {
        qFatal("The window did not open.");
    }
}

QWidget* Driver::require(const QString& name) const
{
    QCoreApplication::processEvents();
    QWidget* widget = find(name);
    if (widget == nullptr) {
        qFatal("No widget named %s is on screen.", qPrintable(name));
    }
    return widget;
}

void Driver::click(const QString& name) const
{
    QWidget* widget = require(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
    QCoreApplication::processEvents();
}

void Driver::type(const QString& name, const QString& text) const
{
    QWidget* widget = require(name);
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    for (const QChar character : text) {
        QTest::sendKeyEvent(QTest::Click, widget, Qt::Key_unknown, QString(character), Qt::NoModifier);
    }
}

void Driver::choose(const QString& name, const QString& key) const
{
    QWidget* widget = require(name);
    auto* list = qobject_cast<QListWidget*>(widget);
    auto* combo = qobject_cast<QComboBox*>(widget);
    const auto current = [&] {
        return (list != nullptr ? list->currentItem()->data(Qt::UserRole) : combo->currentData()).toString();
    };
    QTest::keyClick(widget, Qt::Key_Home);
    for (int steps = 0; current() != key; ++steps) {
        if (steps > 100) {
            qFatal("%s has no choice %s.", qPrintable(name), qPrintable(key));
        }
        QTest::keyClick(widget, Qt::Key_Down);
    }
    QCoreApplication::processEvents();
}

void Driver::press(QKeyCombination keys) const
{
    QApplication::setActiveWindow(const_cast<gui::MainWindow*>(&window));
    QWidget* popup = QApplication::activePopupWidget();
    QTest::keyClick(popup != nullptr ? popup : window.focusWidget(), keys.key(), keys.keyboardModifiers());
    QCoreApplication::processEvents();
}

void Driver::trigger(const QString& name) const
{
    window.findChild<QAction*>(name)->trigger();
    QCoreApplication::processEvents();
}

void Driver::paste(const QByteArray& text) const
{
    QApplication::clipboard()->setText(QString::fromUtf8(text));
    press(Qt::CTRL | Qt::Key_V);
}

QString Driver::text(const QString& name) const
{
    const QWidget* widget = require(name);
    if (const auto* view = qobject_cast<const QTextEdit*>(widget)) {
        return view->toPlainText();
    }
    if (const auto* editor = qobject_cast<const QPlainTextEdit*>(widget)) {
        return editor->toPlainText();
    }
    QStringList texts{wordsOn(*widget)};
    for (const QLabel* label : widget->findChildren<QLabel*>()) {
        texts << (label->isVisible() ? wordsOn(*label) : QString());
    }
    return texts.join(u'\n').trimmed();
}

void Driver::settle()
{
    for (int round = 0; round < 10; ++round) {
        QCoreApplication::processEvents();
    }
}

void Driver::answerFileDialog(const QString& path)
{
    whenOpen<QFileDialog>([path](QFileDialog* dialog) {
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Driver::answerQuestion(QMessageBox::StandardButton button)
{
    whenOpen<QMessageBox>([button](QMessageBox* box) { QTest::mouseClick(box->button(button), Qt::LeftButton); });
}

} // namespace bw::test
