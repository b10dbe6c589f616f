// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/language.h"
#include "gui/driver.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QSettings>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

class WizardTest : public QObject
{
    Q_OBJECT

    static QString copiedScript(const Driver& user)
    {
        user.click("step5");
        user.click("copy");
        return QApplication::clipboard()->text();
    }

private slots:
    void cleanup() { setLanguage("en"); }

    void eachType_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("amount"); // On Narval, for two hours.
        QTest::addColumn<QString>("written");
        QTest::newRow("serial") << "memoryAmount" << "10" << "5" << "--mem=10G";
        QTest::newRow("multithreaded") << "cores" << "6" << "12" << "--cpus-per-task=6";
        QTest::newRow("mpi") << "tasks" << "128" << "256" << "--ntasks-per-node=64";
        QTest::newRow("hybrid") << "tasks" << "3" << "24" << "--ntasks-per-node=3";
        QTest::newRow("gpu") << "gpus" << "2" << "16" << "--gpus-per-node=a100:2";
        QTest::newRow("array") << "array" << "1-50%5" << "100" << "--array=1-50%5";
        QTest::newRow("interactive") << "cores" << "2" << "4" << "salloc --account=def-someone --time=02:00:00";
    }

    void eachType()
    {
        QFETCH(QString, field);
        QFETCH(QString, typed);
        QFETCH(QString, amount);
        QFETCH(QString, written);
        const QString type = QTest::currentDataTag();
        const Driver user;
        user.click("type-" + type);
        user.click("next");
        user.choose("clusters", "narval");
        user.type("account", "def-someone");
        user.click("next");
        user.type(field, typed);
        user.type("hours", "2");
        QCOMPARE(user.text("amount"), amount);
        user.click("next");
        if (type != u"interactive") {
            user.type("command", "./solve input");
        }
        user.click("next");
        QVERIFY(user.text("explained").contains("for up to 2 h"));
        const QString script = copiedScript(user);
        QVERIFY2(script.contains(written) && script.contains("--account=def-someone"), qPrintable(script));
        if (type != u"interactive") {
            const QTemporaryDir folder;
            Driver::answerFileDialog(folder.filePath("mine.sh"));
            user.click("save");
            QCOMPARE(contentsOf(folder.filePath("mine.sh")), script.toUtf8());
            QVERIFY(script.endsWith("./solve input\n") && user.text("nextSteps").contains("sbatch mine.sh"));
        }
    }

    void iDontKnow()
    {
        const Driver user(site("narval"));
        user.click("type-unknown");
        QVERIFY(user.text("conclusion").contains("one core"));
        user.click("mpiYes");
        user.click("threadsYes");
        QVERIFY(user.text("conclusion").contains("Hybrid"));
        QVERIFY(copiedScript(user).contains("srun --cpus-per-task"));
    }

    void theKeyboardAloneWillDo()
    {
        const Driver user(site("narval"));
        user.press(Qt::Key_Right);
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Up);
        QCOMPARE(user.text("coreEquivalents"), "5");
    }

    void typesCombine()
    {
        const Driver user(site("narval"));
        user.click("type-array");
        user.click("withGpu");
        const QString script = copiedScript(user);
        QVERIFY(script.contains("--array=") && script.contains("--gpus-per-node=a100:1"));
    }

    void eachSiteAsksOnlyItsOwnQuestionsAndBackKeepsTheAnswers()
    {
        const Driver user;
        user.click("type-gpu");
        user.click("next");
        user.choose("clusters", "neuron");
        QVERIFY(user.find("comment1") && !user.find("account") && !user.find("qos"));
        user.choose("clusters", "cc-in2p3");
        QVERIFY(user.find("licences") && !user.find("comment1"));
        user.choose("clusters", "jean-zay");
        user.type("account", "abc");
        user.choose("partition", "gpu_p6");
        user.click("next");
        user.type("gpus", "2");
        user.click("back");
        user.choose("clusters", "narval");
        QCOMPARE(user.text("account"), "");
        user.choose("clusters", "jean-zay");
        const QString script = copiedScript(user);
        QVERIFY2(script.contains("abc@h100") && script.contains("--gres=gpu:2")
                     && script.contains("--cpus-per-task=48"),
                 qPrintable(script));
    }

    void aLimitStopsTheWizardInPlace()
    {
        const Driver user(site("narval"));
        user.click("step3");
        user.type("hours", "200");
        QVERIFY(user.text("timeProblem").contains("at most 7 days") && !user.isEnabled("next")
                && !user.isEnabled("step5"));
        user.type("hours", "20");
        user.type("memoryAmount", "1,5");
        user.click("next");
        user.type("jobName", "a/b");
        QVERIFY(user.find("jobNameProblem") && !user.isEnabled("next"));
        user.type("jobName", "<i>첫 #1");
        user.click("next");
        QVERIFY(user.text("explained").contains("“<i>첫 #1”") && user.text("explained").contains("--mem=1536M"));
    }

    void anUnknownNodeCanBeDescribed()
    {
        const Driver user;
        user.click("step3");
        user.type("memoryAmount", "32");
        QCOMPARE(user.text("coreEquivalents"), "?");
        user.click("nodeSize");
        user.type("nodeCores", "16");
        user.type("nodeMemory", "64");
        QTest::keyClick(user.find("nodeMemory"), Qt::Key_Return);
        QCOMPARE(user.text("coreEquivalents"), "8");
    }

    void theLanguageSwitchesLiveAndIsRemembered()
    {
        const Driver user(site("narval"));
        user.click("step5");
        user.choose("language", "ko");
        QVERIFY(user.text("explained").contains("코어") && !user.text("explained").contains("The job"));
        user.choose("language", "fr");
        QVERIFY(user.text("memoryPerCore").endsWith("Go") && user.text("back") != u"Back");
        QCOMPARE(QSettings().value("language"), "fr");
        QCOMPARE(QSettings().value("format"), 1);
    }
};

BW_SUITE(WizardTest)
#include "wizard_test.moc"
