// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/files.h"
#include "gui/driver.h"
#include "profile/user_profiles.h"

#include <QAction>
#include <QTreeWidget>

using namespace bw;
using namespace bw::test;

class SitesTest : public QObject
{
    Q_OBJECT

private slots:
    void aRetiredClustersScriptMovesToItsSuccessorInOneStep()
    {
        Driver user(site("beluga"));
        const QByteArray script = scriptWith("-t60 --gres=gpu:1 --mem=4G", "module load cuda\n./a\n");
        user.paste(script);
        user.trigger("actionMove");
        user.type("destinationAccount", "def-ann");
        QVERIFY(user.text("preview").contains("--gpus-per-node=h100:1") && user.text("toSettle").contains("cuda"));
        user.click("applyMove");
        QVERIFY(user.window.document().profile() == site("rorqual")
                && user.window.document().bytes().contains("--account=def-ann"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(user.window.document().profile() == site("beluga") && user.window.document().bytes() == script);
    }

    void aComparedRowCanBeUsed()
    {
        Driver user(site("narval"));
        user.paste(scriptWith("-t60 --gpus-per-node=a100:1 --mem=4G"));
        user.trigger("actionCompare");
        QTest::keyClick(user.find<QTreeWidget>("alternatives"), Qt::Key_Down);
        user.click("useAlternative");
        user.click("applyMove");
        QCOMPARE(user.window.document().bytes(), scriptWith("-t60 --gpus-per-node=a100_3g.20gb:1 --mem=4G"));
    }

    void aPastedClusterIsSavedReloadedAndRemembered()
    {
        {
            Driver user;
            user.paste("ClusterName=lac\nNodeName=c[1-4] CPUs=32 RealMemory=128000\nPartitionName=main Nodes=ALL "
                       "Default=YES TRESBillingWeights=CPU=3\n");
            QVERIFY(user.text("siteStory").contains("--partition=main"));
            user.click("saveSite");
            user.click("step2");
            user.type("account", "physics");
            QVERIFY(isNear(user.window.wizardResult().total.charge.amount, 3));

            const QString path = UserProfiles::instance().pathOf("lac");
            QVERIFY(saveFile(path, contentsOf(path).replace("cpu: 3", "cpu: 5")));
            QTRY_VERIFY(isNear(user.window.wizardResult().total.charge.amount, 5));
            const QByteArray good = contentsOf(path);
            QVERIFY(saveFile(path, "format: 1\nid: lac\nnmae: x\n"));
            QTRY_VERIFY(user.find("profileNotice") != nullptr);
            QVERIFY(user.text("profileNotice").contains("line 3")
                    && isNear(user.window.wizardResult().total.charge.amount, 5));
            QVERIFY(saveFile(path, good));
        }
        const Driver again({}, true);
        QVERIFY(again.window.wizardResult().script.bytes.contains("--account=physics")
                && again.window.wizardResult().profile->id == u"lac");
    }
};

BW_SUITE(SitesTest)
#include "sites_test.moc"
