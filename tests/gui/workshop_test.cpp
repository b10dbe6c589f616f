// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "base/language.h"
#include "gui/charts/chart_view.h"
#include "gui/common/theme.h"
#include "gui/driver.h"
#include "support/fixtures.h"
#include "support/runner.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

class WorkshopTest : public QObject
{
    Q_OBJECT

    static void write(const Driver& user, const QByteArray& script)
    {
        user.find("editor")->setFocus();
        user.press(Qt::CTRL | Qt::Key_A);
        user.paste(script);
    }

    static QByteArray saved(const QTemporaryDir& folder, const QString& name, const Driver& user, const QString& action)
    {
        Driver::answerFileDialog(folder.filePath(name));
        user.trigger(action);
        return contentsOf(folder.filePath(name));
    }

private slots:
    void cleanup()
    {
        setLanguage("en");
        gui::theme::setTextScale(1);
    }

    void aLearnerCutsTooFarThenPassesAndIsRemembered()
    {
        {
            Driver user;
            user.paste(scriptWith("-t5"));
            user.press(Qt::Key_F9);
            QVERIFY(user.find("hint1") == nullptr && user.text("outcome").contains("21.33"));
            user.click("hint");
            QVERIFY(user.find("hint1") != nullptr && user.find("hint2") == nullptr);
            write(user, scriptWith("--mem=1G -t30", "./count_words\n"));
            user.click("tryIt");
            QVERIFY(user.text("outcome").contains("killed") && user.find("goOn") == nullptr);
            write(user, scriptWith("--mem=3G -t45", "./count_words\n"));
            user.press(Qt::Key_F5);
            QVERIFY(user.text("outcome").contains("you save 98%") && user.find("why") != nullptr
                    && user.find("goalOpen") == nullptr);
            user.press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(user.text("editor").contains("--mem=1G") && user.window.document().bytes() == scriptWith("-t5"));
            user.click("goOn");
            user.click("hint");
            write(user, "#!/bin/bash\nhalf done\n");
            user.click("showAnswer");
        }
        const Driver again({}, true);
        again.click("takeLessons");
        QVERIFY(again.text("lessonsDone").contains("Done: 1 of") && again.text("lessonTitle") == u"Reading seff");
        QVERIFY(again.text("editor").contains("half done") && again.find("hint1") != nullptr);
        again.click("startAgain");
        QVERIFY(again.text("editor").contains("./assemble"));
    }

    void progressOfFormatOneOpens()
    {
        {
            const Driver forgetsTheRest;
        }
        QVERIFY(saveFile(QSettings().fileName(),
                         "[General]\nformat=1\n\n[lessons]\nfirst-script\\done=true\nreading-seff\\hints=2\n"
                         "reading-seff\\script=@ByteArray(#!/bin/bash\\nmine\\n)\n"));
        QSettings().sync();
        const Driver user({}, true);
        user.click("takeLessons");
        QVERIFY(user.text("editor") == u"#!/bin/bash\nmine\n" && user.find("hint2") != nullptr);
    }

    void aFolderGivesItsLessonsAndPresetsTheWizard()
    {
        const QTemporaryDir folder;
        QVERIFY(saveFile(folder.filePath("profile.yaml"),
                         "format: 1\nextends: narval\nid: school\nname: School\npresets: "
                         "{account: def-school, reservation: day1}\n"));
        QVERIFY(saveFile(folder.filePath("1.yaml"), contentsOf(":/lessons/01-first-script.yaml")
                                                        .replace("en: Your first script", "en: <b>Day 1</b>")
                                                        .replace("A colleague", "<img src=x>")));
        {
            Driver user;
            user.window.openFiles({folder.path()});
            QCOMPARE(user.text("lessonTitle"), "<b>Day 1</b>");
            QVERIFY(user.text("story").contains("<img src=x>") && user.text("lessonsDone").contains("0 of 1 "));
            const QByteArray script = user.window.wizardResult().script.bytes;
            QVERIFY(script.contains("--account=def-school") && script.contains("--reservation=day1"));
            user.click("ownLessons");
            QCOMPARE(user.text("lessonTitle"), "Your first script");
        }
        const Driver afterwards({}, true);
        QVERIFY(!afterwards.window.wizardResult().script.bytes.contains("reservation"));
    }

    void handoutsHoldTheScriptTheCostAndTheAnswerOnlyIfAsked()
    {
        const QTemporaryDir folder;
        const Driver user(site("narval"));
        user.paste(scriptWith("-t180 -c2 --mem=10G -J<img>"));
        const QByteArray script = saved(folder, "a.html", user, "actionHandout");
        QVERIFY(script.contains("<b>7.5</b>") && script.contains("&lt;img&gt;") && !script.contains("<img>")
                && !script.contains("term:"));
        QVERIFY(saved(folder, "a.pdf", user, "actionHandout").startsWith("%PDF"));
        user.trigger("actionLessons");
        gui::theme::setTextScale(2);
        const QByteArray exercise = saved(folder, "b.html", user, "handoutExercise");
        QVERIFY(exercise.contains("--mem=240G") && exercise.contains("Synthetic") && exercise.contains("data:image/png")
                && !exercise.contains("--mem=2G"));
        QVERIFY(saved(folder, "c.html", user, "handoutAnswer").contains("--mem=2G") && gui::theme::textScale() == 2);
    }

    void presentingScalesTextAndChartsAndEnds()
    {
        const Driver user;
        user.click("takeLessons");
        const auto sizes = [&] {
            QCoreApplication::processEvents();
            return QList{user.find("editor")->fontMetrics().height(), user.find("lessonTitle")->fontMetrics().height(),
                         user.find("story")->fontMetrics().height(),
                         user.window.findChild<gui::ChartView*>()->height()};
        };
        const QList<int> normal = sizes();
        user.press(Qt::Key_F11);
        QVERIFY(user.window.isFullScreen() && std::ranges::equal(sizes(), normal, std::greater()));
        user.press(Qt::Key_F11);
        QVERIFY(!user.window.isFullScreen() && sizes() == normal);
    }

    void aTermLeadsToTheGlossary()
    {
        const Driver user(site("narval"));
        for (QLabel* label : user.find("costPanel")->findChildren<QLabel*>()) {
            if (label->text().startsWith("<a href='term:core-equivalent'")
                && QApplication::activeModalWidget() == nullptr) {
                QTest::mouseClick(label, Qt::LeftButton, {}, {10, label->height() / 2});
            }
        }
        QVERIFY(user.text("glossary").trimmed().startsWith("core-equivalent"));
        user.type("glossarySearch", "wall");
        QVERIFY(user.text("glossary").trimmed().startsWith("time limit") && !user.text("glossary").contains("MPI"));
    }

    void anExampleIsLabelledAndNeverSizesTheUsersScript()
    {
        const Driver user(site("narval"));
        user.paste(scriptWith("-t600 -c16 --mem=64G"));
        user.trigger("actionReview");
        user.click("example-cpu-job");
        QVERIFY(user.text("subject").startsWith("Synthetic example") && user.find("apply") == nullptr);
        QApplication::clipboard()->setText(Run{}.report());
        user.click("pasteAnother");
        QVERIFY(user.text("subject").startsWith("Job 1000") && user.find("allJobs") == nullptr);
    }

    void hangulIsComposedUndisturbed()
    {
        const auto compose = [](QWidget* input) {
            input->setFocus();
            for (const auto& [pending, done] : {std::pair("ㅎ", ""), std::pair("한", ""), std::pair("ㄱ", "한"),
                                                std::pair("글", ""), std::pair("", "글")}) {
                QInputMethodEvent event(pending, {});
                event.setCommitString(done);
                QApplication::sendEvent(input, &event);
                QTest::qWait(2);
                // A letter that is still pending gets into the text only if something has broken its syllable off.
                QVERIFY(
                    !input->inputMethodQuery(Qt::ImSurroundingText).toString().contains(QRegularExpression("[ㅎㄱ]")));
            }
        };
        Driver user(site("neuron"));
        user.click("step4");
        user.type("command", "echo ");
        compose(user.find("command"));
        QVERIFY(user.window.wizardResult().script.bytes.contains("\necho 한글\n"));
        user.trigger("actionScript");
        user.type("editor", "# ");
        compose(user.find("editor"));
        QCOMPARE(user.window.document().bytes(), "# 한글");
    }
};

BW_SUITE(WorkshopTest)
#include "workshop_test.moc"
