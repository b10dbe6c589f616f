// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "gui/driver.h"
#include "gui/editor/highlighting.h"

#include <QApplication>
#include <QDir>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTextBlock>
#include <QToolTip>

using namespace bw;
using namespace bw::test;

class EditorTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QString path() const { return m_folder.filePath("job.sh"); }

    QPlainTextEdit* open(Driver& user, const QByteArray& bytes) const
    {
        user.window.openFiles({saveFile(path(), bytes) ? path() : QString()});
        return user.find<QPlainTextEdit>("editor");
    }

    static void goToEndOf(const Driver& user, int line)
    {
        user.press(Qt::CTRL | Qt::Key_Home);
        for (int i = 1; i < line; ++i) {
            user.press(Qt::Key_Down);
        }
        user.press(Qt::Key_End);
    }

    static QString listed(const Driver& user)
    {
        QStringList ids;
        for (const QListWidgetItem* item : user.find<QListWidget>("findings")->findItems({}, Qt::MatchContains)) {
            ids << item->toolTip();
        }
        return ids.join(u' ');
    }

    static QDir drafts()
    {
        return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts"};
    }

private slots:
    void everythingFollowsAKeystrokeAndOtherBytesStay()
    {
        Driver user(site("narval"));
        const QByteArray original = "#!/bin/bash\r\n# \xC7\xD1\xB1\xDB \xC2\xA0\n#SBATCH -t60 --mem=4G -c1\r\n./a\n";
        QPlainTextEdit* editor = open(user, original);
        QVERIFY(user.text("notice").contains("not UTF-8"));
        goToEndOf(user, 3);
        QTest::keyClicks(editor, "6");
        QCOMPARE(user.text("coreEquivalents"), "16");
        QVERIFY(user.text("explanation").contains("16 cores") && user.text("summary").contains("16 cores")
                && listed(user).contains("cores-unused"));
        QTest::keyClicks(editor, " # x");
        user.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path()), QByteArray(original).replace("-c1", "-c16 # x"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.window.document().bytes() == original && editor->toPlainText().contains("-c1\n"));
    }

    void directivesAndBashAreHighlighted()
    {
        const QStringList markup =
            gui::highlightedLines({"#SBATCH --mem=4G", "if true; then :; fi", "#SBATCH --mem=4G"});
        QCOMPARE(markup[0].count("<span"), 4);
        QVERIFY(markup[1].contains("bold\">if<") && !markup[2].contains("bold"));
    }

    void hoverAndExplainEverything()
    {
        Driver user(site("narval"));
        QPlainTextEdit* editor = open(user, scriptWith("-J<b>x"));
        const QPoint point = editor->cursorRect(QTextCursor(editor->document()->findBlockByNumber(1))).center();
        QHelpEvent hover(QEvent::ToolTip, point, editor->mapToGlobal(point));
        QApplication::sendEvent(editor->viewport(), &hover);
        QVERIFY(QToolTip::text().contains("&lt;b&gt;x"));
        user.click("explainAll");
        QVERIFY(user.text("explained").contains("Names the job “<b>x”"));
    }

    void theFormAndTheTextFollowEachOther()
    {
        Driver user(site("narval"));
        QPlainTextEdit* editor = open(user, "#!/bin/bash\n#SBATCH -c 2   # mine\n#SBATCH --mem-per-cpu=1G -t60\n./a\n");
        QCOMPARE(user.text("formMemory"), "2 GB");
        goToEndOf(user, 4);
        QTest::keyClicks(editor, " --by hand");
        for (const auto& [field, value] :
             {std::pair("formCores", "16"), std::pair("formMemory", "48"), std::pair("formGpus", "1")}) {
            user.type(field, value);
            user.press(Qt::Key_Return);
        }
        user.choose("formGpuType", "a100");
        QCOMPARE(editor->toPlainText(), "#!/bin/bash\n#SBATCH -c 16   # mine\n#SBATCH --mem-per-cpu=3G -t60\n#SBATCH "
                                        "--gpus-per-node=a100:1\n./a --by hand\n");
        editor->setFocus();
        goToEndOf(user, 3);
        QTest::keyClicks(editor, "0");
        QCOMPARE(user.text("hours"), "10 h");
    }

    void fixesArePreviewedAndEachIsOneUndoStep()
    {
        Driver user(site("narval"));
        const QByteArray original = scriptWith("--mem-per-cpus=1G --gpu-per-node=a100:1 -t4:00");
        open(user, original);
        user.click("safeFixes");
        QCOMPARE(listed(user), "time-in-minutes");
        user.click("previewFix");
        QVERIFY(user.text("preview").contains("-t04:00:00"));
        user.click("applyFix");
        QCOMPARE(user.text("gpuHours"), "4");
        user.press(Qt::CTRL | Qt::Key_Z);
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.window.document().bytes(), original);
    }

    void optionsAndTheSitesValuesAreCompleted()
    {
        Driver user(site("jean-zay"));
        QPlainTextEdit* editor = open(user, "#!/bin/bash\n");
        user.press(Qt::CTRL | Qt::Key_End);
        QTest::keyClicks(editor, "#SBATCH --parti");
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Tab);
        QCOMPARE(user.window.document().bytes(), "#!/bin/bash\n#SBATCH --partition=compil");
    }

    void aFileDroppedOnTheEditorIsOpened()
    {
        Driver user;
        QWidget* target = open(user, "#!/bin/bash\n")->viewport();
        QVERIFY(saveFile(m_folder.filePath("a 100% #job.sh"), "#!/bin/sh\n"));
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(m_folder.filePath("a 100% #job.sh"))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(target, &enter);
        QApplication::sendEvent(target, &drop);
        QCOMPARE(user.window.document().bytes(), "#!/bin/sh\n");
    }

    void findWrapsRound()
    {
        Driver user;
        const QPlainTextEdit* editor = open(user, "#!/bin/bash\none\ntwo one\n");
        user.press(Qt::CTRL | Qt::Key_F);
        user.type("findText", "ONE");
        for (const int line : {1, 2, 1}) {
            QCOMPARE(editor->textCursor().blockNumber(), line);
            user.press(Qt::Key_Return);
        }
        user.type("findText", "three");
        QVERIFY(user.find("notFound"));
    }

    void theSiteIsGuessedAndTheFileRemembered()
    {
        Driver user;
        open(user, scriptWith("-Aabc@cpu"));
        QVERIFY(user.window.document().profile()->id == u"jean-zay" && user.text("notice").contains("Jean Zay"));
        user.choose("profileChoice", "neuron");
        QVERIFY(user.text("costPanel").contains("SRU"));
        auto* recent = user.window.findChild<QMenu*>("recentFiles");
        recent->popup({});
        QCOMPARE(recent->actions().first()->text(), path());
    }

    void aChangeOnDiskIsNoticedAndNeverOverwrittenUnasked()
    {
        Driver user(site("generic"));
        QTest::keyClicks(open(user, "#!/bin/bash\n"), "x");
        QVERIFY(saveFile(path(), "#!/bin/sh\n"));
        QTRY_VERIFY(user.find("notice"));
        Driver::answerQuestion(QMessageBox::Cancel);
        user.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path()), "#!/bin/sh\n");
        user.click("offer0");
        QCOMPARE(user.window.document().bytes(), "#!/bin/sh\n");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.window.document().bytes(), "x#!/bin/bash\n");
    }

    void aDraftSurvivesACrash()
    {
        {
            Driver crashed(site("neuron"));
            QTest::keyClicks(open(crashed, "# caf\xE9\n"), "x");
            QTRY_COMPARE(drafts().entryList({"*.json"}).size(), 1);
            QVERIFY(!Driver({}, true).find("offer0")); // It belongs to a window that is still open.
        }
        Driver user({}, true);
        user.click("offer0");
        QVERIFY(user.window.document().bytes() == "x# caf\xE9\n" && user.window.document().profile()->id == u"neuron"
                && user.window.isWindowModified());
        QCOMPARE(contentsOf(path()), "# caf\xE9\n");
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(contentsOf(path()) == "x# caf\xE9\n" && drafts().entryList({"*.json"}).isEmpty());
    }

    void aStoredDraftOfFormatOneOpens()
    {
        QVERIFY(
            drafts().mkpath(".")
            && saveFile(
                drafts().filePath("a.json"),
                R"({"format":1,"script_base64":"IyEvYmluL3NoCg==","profile":"narval","path":"","sha256_on_disk":""})"));
        Driver user({}, true);
        user.click("offer0");
        QCOMPARE(user.window.document().bytes(), "#!/bin/sh\n");
    }

    void shellChecksFindingsJoinOurs()
    {
        if (QStandardPaths::findExecutable("shellcheck").isEmpty()) {
            QSKIP("ShellCheck is not installed.");
        }
        Driver user;
        open(user, scriptWith("-t60", "./a $1\n"));
        QCOMPARE(listed(user), "");
        QTRY_COMPARE(listed(user), "SC2086");
    }
};

BW_SUITE(EditorTest)
#include "editor_test.moc"
