// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "gui/charts/timeline.h"
#include "gui/driver.h"
#include "support/synthetic_runs.h"

#include <QCheckBox>
#include <QTabWidget>
#include <QTemporaryDir>

using namespace bw;
using namespace bw::test;

class DiagnosisWindowTest : public QObject
{
    Q_OBJECT

    static void open(Driver& user, const QTemporaryDir& folder, const QByteArrayList& files)
    {
        QStringList paths;
        for (const QByteArray& bytes : files) {
            QVERIFY(saveFile(paths.emplace_back(folder.filePath(QString("job%1.txt").arg(paths.size()))), bytes));
        }
        user.window.openFiles(paths);
    }

private slots:
    void aMarginChangesTheFixAndKeepsTheTicks()
    {
        const QTemporaryDir folder;
        Driver user(site("narval"));
        const QByteArray script = scriptWith("-t600 -c8 --mem=64G");
        open(user, folder, {script, Run{.cpus = 8, .usedGib = 10, .allocatedGib = 64}.report()});
        user.click("fix-spare-time");
        user.type("memoryMargin", "50");
        user.click("apply");
        QCOMPARE(user.window.document().bytes(), scriptWith("-t600 -c1 --mem=15G"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.window.document().bytes(), script);
    }

    void anIdlePhaseIsMarkedAndBecomesAChain()
    {
        const QTemporaryDir folder;
        Driver user(site("narval"));
        open(user, folder, {scriptWith("-t150 --gpus-per-node=a100:1", "./train\n./plot\n"), gpuLogOf({{0.9}}, 0, 89)});
        QCOMPARE(user.text("verdict"), "The GPU was idle for a part of the run.");
        QCOMPARE(idsOf(user.find<gui::PanelChart>("panel0")->marks()), QStringList{"gpu-idle-phase"});
        user.find<QTabWidget>("jobTabs")->setCurrentIndex(0);
        user.click("chart-gpu-idle-phase");
        const gui::TimeRange shown = user.window.findChild<gui::Timeline*>()->range();
        QVERIFY(shown.from > 0 && shown.from < 5400 && shown.to == 7200);
        user.find<QTabWidget>("jobTabs")->setCurrentIndex(0);
        user.click("new-gpu-idle-phase");
        QVERIFY(user.text("newScript").contains("./train") && !user.text("newScript").contains("./plot"));
        Driver::answerFileDialog(folder.path());
        user.click("saveNewScripts");
        QCOMPARE(contentsOf(folder.filePath("job0-2-cpu.sh")), scriptWith("-t150", "./plot\n"));
    }

    void aScalingTestOpensOnItsChart()
    {
        const Driver user(site("narval"));
        QByteArray table = sacctHeader.toByteArray();
        for (const auto& [cores, seconds] : {std::pair(1, 8000), std::pair(2, 4200), std::pair(4, 3500)}) {
            table +=
                sacctRows({.cpus = cores, .busy = 8000.0 / seconds, .seconds = seconds, .id = QString::number(cores)},
                          "scaling-a");
        }
        user.paste(table);
        QCOMPARE(user.text("verdict"), "The best size is 2 cores.");
        QVERIFY(user.find("speedUp") != nullptr);
    }

    void anArrayShowsItsSpread()
    {
        const Driver user(site("narval"));
        QByteArray table = sacctHeader.toByteArray();
        for (int task = 1; task <= 20; ++task) {
            table += sacctRows(
                {.usedGib = task == 4 ? 30.0 : 2, .allocatedGib = 64, .arrayTask = QString("8_%1").arg(task)});
        }
        user.paste(table);
        user.click("sizeTogether");
        QVERIFY(user.find("memorySpread") != nullptr && user.text("finding-outlier").contains("8_4")
                && user.text("preview").contains("--mem=36G"));
    }
};

BW_SUITE(DiagnosisWindowTest)
#include "diagnosis_window_test.moc"
