// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "gui/common/settings.h"
#include "gui/tour.h"
#include "support/fixtures.h"
#include "support/job_data.h"
#include "support/runner.h"

#include <QDir>
#include <QLabel>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QThreadPool>

using namespace bw;
using namespace bw::test;

/// What can go wrong around the window.
class MishapTest : public QObject
{
    Q_OBJECT

    static QString dataFolder() { return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation); }

private slots:
    void damagedSettingsCountAsNotSet()
    {
        QRandomGenerator random(3);
        QByteArray noise(4000, '\0');
        std::ranges::generate(noise, [&] { return static_cast<char>(random.bounded(256)); });
        for (const QByteArray& damaged :
             {noise,
              QByteArray(
                  "[General\nlanguage=xx\nprofile=/dev/stdin\ngeometry=@ByteArray(\\x1\\xd9)\nrecentFiles=@Variant(\n"
                  "[lessons]\nfirst-script\\hints=-7\nfirst-script\\done=@Invalid()\n")}) {
            {
                const Driver forgetsTheRest;
            }
            QVERIFY(saveFile(QSettings().fileName(), damaged));
            QSettings().sync();
            const Driver user({}, true);
            QCOMPARE(user.window.wizardResult().profile->id, "generic");
            user.click("takeLessons");
            user.click("hint");
            user.click("tryIt");
            QVERIFY(user.find("hint1") != nullptr && user.find("notice") == nullptr);
            QVERIFY(contentsOf(QSettings().fileName()).contains("hints=1"));
        }
    }

    void workThatCannotBeKeptIsSaidToBe()
    {
        const Driver user;
        const QString settings = QSettings().fileName();
        const auto restore = qScopeGuard([&] {
            QFile::remove(dataFolder() + "/drafts");
            QDir().rmdir(settings);
        });
        QVERIFY(QDir().mkpath(dataFolder()) && saveFile(dataFolder() + "/drafts", {}));
        user.paste(scriptWith("-t5"));
        QTRY_VERIFY(user.find("notice") != nullptr && user.text("notice").contains("save it yourself"));
        QFile::remove(settings);
        QVERIFY(QDir().mkpath(settings));
        user.trigger("actionLessons");
        user.click("tryIt");
        QVERIFY(user.text("notice").contains("progress cannot be kept"));
    }

    void twoWindowsKeepTheirOwnDraftsAndShareProgress()
    {
        const Driver first;
        first.paste(scriptWith("-t1"));
        QTRY_COMPARE(QDir(dataFolder() + "/drafts").entryList({"*.json"}).size(), 1);
        const Driver second({}, true);
        QVERIFY(second.find("offer0") == nullptr); // The first window's draft is in use, not lost.
        second.paste(scriptWith("-t2"));
        QTRY_COMPARE(QDir(dataFolder() + "/drafts").entryList({"*.json"}).size(), 2);
        for (const auto& [user, lesson] : {std::pair(&first, "mig"), std::pair(&second, "arrays")}) {
            user->trigger("actionLessons");
            user->choose("lessonChoice", lesson);
            user->click("showAnswer");
            user->click("tryIt");
        }
        QVERIFY(gui::Settings().progress("mig").isDone && gui::Settings().progress("arrays").isDone);
    }

    void theWindowClosesDuringALoad()
    {
        const QTemporaryDir folder;
        QByteArray jobs = smallExport();
        for (int id = 100; id < 60'000; ++id) {
            jobs += QByteArray::number(id) + "|a|ann|lab|COMPLETED|02:00:00|03:00:00|8|02:00:00||cpu=8,mem=8G,node=1\n";
        }
        QVERIFY(saveFile(folder.filePath("jobs"), jobs));
        for (const int milliseconds : {0, 20, 60, 150}) {
            Driver user;
            user.window.openFiles({folder.filePath("jobs")});
            QVERIFY(user.find("progress") != nullptr);
            QTest::qWait(milliseconds);
            QVERIFY(user.window.close());
        }
        QVERIFY(QThreadPool::globalInstance()->waitForDone(60'000));
    }

    void whatIsNoFileOfOursGetsAMessageAndLosesNothing()
    {
        const QTemporaryDir folder;
        QCOMPARE(execute("mkfifo", {folder.filePath("pipe")}).exitCode, 0);
        Driver user;
        user.paste(scriptWith("-t5"));
        for (const QString& path :
             {folder.filePath("pipe"), QString(CLI_PATH), folder.filePath("missing"), folder.path()}) {
            user.window.openFiles({path});
            QTRY_VERIFY2(user.find("notice") != nullptr && user.text("notice").contains(path), qPrintable(path));
            QCOMPARE(user.window.document().bytes(), scriptWith("-t5"));
        }
    }

    void aNameIsNeverMarkupOnAnyPage()
    {
        const QByteArray name = "<img/src=x><b>=cmd()$(a)";
        const Driver user(site("narval"));
        const auto showsItAsText = [&] {
            Driver::settle();
            QString rendered;
            for (const auto* view : user.window.findChildren<QTextBrowser*>()) {
                rendered += view->isVisible() ? view->toHtml() : QString();
            }
            for (const auto* label : user.window.findChildren<QLabel*>()) {
                rendered += label->textFormat() != Qt::PlainText ? label->text() : label->text().toHtmlEscaped();
            }
            return !rendered.contains("<img") && rendered.contains("&lt;img/src=x&gt;");
        };
        user.paste(scriptWith("-J" + name + " -t180 -c8 --mem=8G"));
        user.press(Qt::Key_Down);
        QVERIFY(showsItAsText());
        user.click("explainAll");
        QVERIFY(showsItAsText());
        user.trigger("actionReview");
        user.paste(smallExport().left(smallExport().indexOf("12|")).replace("align", name).replace("ann", name));
        QVERIFY(showsItAsText());
    }
};

BW_SUITE(MishapTest)
#include "mishap_test.moc"
