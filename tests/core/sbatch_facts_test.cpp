// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks/checker.h"
#include "mend/writer.h"
#include "script/refusal.h"
#include "support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace bw;
using namespace bw::test;

/// Experiments on a real Slurm 22.05.8: each script, whether sbatch took it, and what it was given.
class SbatchFactsTest : public QObject
{
    Q_OBJECT

    /// What a script alone cannot settle.
    static const char* dependsOnMore(const QJsonValue& fact)
    {
        const QString script = fact["script"].toString();
        const QString message = fact["stderr"].toString();
        if (script.contains("#PBS") || script.contains("#BSUB")) {
            return "another scheduler's directives";
        }
        if (fact["env"].toObject().contains("SBATCH_TIMELIMIT")) {
            return "the environment";
        }
        for (const char* lookup : {"partition specified", "MaxArraySize", "Invalid feature", "Invalid license",
                                   "reservation is invalid", "dependency problem", "Invalid node name"}) {
            if (message.contains(lookup)) {
                return "the controller's configuration";
            }
        }
        return script.contains("-10001") || script.contains("=10001") ? "the controller's MaxArraySize" : nullptr;
    }

    static qint64 tres(const QJsonArray& components, const QString& name)
    {
        qint64 total = 0;
        for (const QJsonValue component : components) {
            total += tresFigure(component["TRES"].toString(), name);
        }
        return total;
    }

private slots:
    void experiments_data()
    {
        QTest::addColumn<QJsonValue>("fact");
        int number = 0;
        int leftOut = 0;
        for (const QByteArray& line : contentsOf(SOURCE_DIR "/tests/slurm/sbatch-facts.jsonl").trimmed().split('\n')) {
            const QJsonValue fact = QJsonDocument::fromJson(line).object();
            ++number;
            if (const char* reason = dependsOnMore(fact)) {
                qInfo("Experiment %d depends on %s.", number, reason);
                ++leftOut;
            } else {
                QTest::addRow("%d", number) << fact;
            }
        }
        QVERIFY(number == 414 && leftOut < 25);
    }

    void experiments()
    {
        QFETCH(QJsonValue, fact);
        static const ProfilePointer profile = site(SOURCE_DIR "/tests/slurm/sandbox-profile.yaml");
        QByteArray bytes = fact["script"].toString().toUtf8();
        // An argument of sbatch wins over the script, as a last directive does.
        if (const QStringList arguments = fact["args"].toVariant().toStringList(); !arguments.isEmpty()) {
            bytes.insert(endOfDirectives(parseScript(bytes)), "#SBATCH " + arguments.join(u' ').toUtf8() + '\n');
        }
        const Analysis analysis = analyse(bytes, profile);
        const QByteArray context = bytes + fact["stderr"].toString().toUtf8();
        const bool isAccepted = fact["rc"].toInt() == 0;
        QVERIFY2(sbatchAccepts(analysis.script) == isAccepted, context);
        const QStringList errors = idsOf(checkScript(analysis), Severity::Error);
        QVERIFY2(isAccepted || !errors.isEmpty(), context);
        const QJsonArray pending = fact["held"].toArray();
        if (!isAccepted || pending.isEmpty()) {
            return;
        }
        const auto& [request, held, charge] = analysis.total;
        if (fact["test_only"].isArray()) {
            QVERIFY2(held.fits() == (fact["test_only"][0].toInt() == 0), context);
            QVERIFY2(!held.fits() || errors.isEmpty() || errors == QStringList{"line-endings"},
                     context + errors.join(u' ').toUtf8());
        }
        const QString limit = pending[0]["TimeLimit"].toString();
        QVERIFY2(limit == u"INVALID" || held.time.value_or(Duration()) == parseTimeLimit(limit),
                 context + limit.toUtf8());
        QVERIFY2(!request.words.contains(Option::JobName)
                     || request.word(Option::JobName) == pending[0]["JobName"].toString(),
                 context);
        if (const QString indices = pending[0]["ArrayTaskId"].toString(); !indices.isEmpty()) {
            QCOMPARE(request.runs(), parseArray(indices)->tasks);
        }
        // A pending job's figures are true only for one plain task on one node.
        const bool isPlain = held.nodes == Nodes(1) && !request.wantsGpus() && !request.isExclusive() && held.fits()
                             && !(request.memory && request.memory->amount.isZero());
        const QJsonArray given = fact["allocated"].isArray() ? fact["allocated"].toArray()
                                 : isPlain                   ? pending
                                                             : QJsonArray();
        if (tres(given, "cpu") > 0 && held.fits()) {
            const QList<qint64> ours{held.nodes.value(), held.cores->value(), held.memory->value(), held.gpus->value(),
                                     static_cast<qint64>(*charge.perHour + 1e-4)};
            const QList<qint64> theirs{tres(given, "node"), tres(given, "cpu"), tres(given, "mem"),
                                       tres(given, "gres/gpu"), tres(given, "billing")};
            QVERIFY2(ours == theirs,
                     context + given[0]["TRES"].toString().toUtf8() + " against " + QDebug::toString(ours).toUtf8());
        }
    }
};

BW_SUITE(SbatchFactsTest)
#include "sbatch_facts_test.moc"
