// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "gui/driver.h"

#include <QApplication>
#include <QAreaSeries>
#include <QChartView>
#include <QClipboard>
#include <QLineSeries>
#include <QMimeData>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

class ReviewTest : public QObject
{
    Q_OBJECT

    static QByteArray serialRun() { return Run{.cpus = 8, .usedGib = 4, .allocatedGib = 256}.report(); }
    static QByteArray wasteful()
    {
        return scriptWith("--time=02:30:00 -c8 --mem-per-cpu=32G", "# caf\xE9\n./program\n");
    }

private slots:
    void fromPastedSeffToASavedMendedScript()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("job.sh");
        QVERIFY(saveFile(path, wasteful()));
        Driver user;
        Driver::answerFileDialog(path);
        user.click("openScript");
        user.paste(serialRun());
        QCOMPARE(user.window.document().profile()->id, "narval");
        QCOMPARE(user.text("verdict"), "This job used 13% of its cores and 1.6% of its memory.");
        QVERIFY(user.text("preview").contains(QRegularExpression(R"(64\s+→\s+1\.25)"))
                && user.text("preview").contains("--mem-per-cpu=5G"));

        const auto series = user.window.findChild<QChartView*>()->chart()->series();
        const auto* waste = qobject_cast<QAreaSeries*>(series.first());
        QCOMPARE(waste->upperSeries()->at(0).x(), 1.0);
        QCOMPARE(waste->upperSeries()->at(1).x(), 8.0);

        user.click("apply");
        QCOMPARE(user.text("coreEquivalents"), "1.25");
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.window.document().bytes() == wasteful() && !user.window.isWindowModified());
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        user.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path), scriptWith("--time=02:30:00 -c1 --mem-per-cpu=5G", "# caf\xE9\n./program\n"));
        user.press(Qt::Key_F8);
        QVERIFY(user.text("verdict").contains("now asks") && !user.isEnabled("apply"));
    }

    void eachFixCanBeLeftOut()
    {
        Driver user;
        user.paste(scriptWith("--time=02:30:00 -c8 --mem=256G"));
        user.paste(serialRun());
        user.click("fix-spare-memory");
        user.click("apply");
        QCOMPARE(user.window.document().bytes(), scriptWith("--time=02:30:00 -c1 --mem=256G"));
    }

    void withNoScriptItAsksAndOffersDirectives()
    {
        Driver user;
        QMimeData dropped;
        dropped.setText(QString::fromUtf8(serialRun()));
        QDragEnterEvent enter({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QApplication::sendEvent(&user.window, &enter);
        QApplication::sendEvent(&user.window, &drop);
        user.click("copyDirectives");
        QCOMPARE(QApplication::clipboard()->text(), "#SBATCH --cpus-per-task=1\n#SBATCH --mem=5G\n");
        user.click("usesMpi");
        QVERIFY(!user.find("fix-serial-on-many-cores") && user.find("fix-spare-memory"));
        user.click("isSmallTest");
        QVERIFY(!user.isEnabled("copyDirectives"));
    }

    void badInputIsExplainedAndLosesNothing()
    {
        Driver user;
        user.paste(serialRun());
        QApplication::clipboard()->setText("hello");
        user.click("pasteInstead");
        QVERIFY(user.text("notice").contains("no job data") && user.text("verdict").contains("13%"));
        user.window.openFiles({"/no/such/file"});
        QVERIFY(user.text("notice").contains("no file named"));
    }
};

BW_SUITE(ReviewTest)
#include "review_test.moc"
