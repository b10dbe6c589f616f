// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/language.h"
#include "support/fixtures.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace bw;
using namespace bw::test;

class TranslationTest : public QObject
{
    Q_OBJECT

    static QStringList placeholders(const QString& text)
    {
        QStringList found;
        for (const auto& match : QRegularExpression("%(Ln|[1-9])").globalMatch(text)) {
            found << match.captured();
        }
        found.sort();
        found.removeDuplicates();
        return found;
    }

private slots:
    void cleanup() { setLanguage("en"); }

    void everyStringInTheSourcesIsTranslated()
    {
        const QTemporaryDir folder;
        for (const Language& language : languages()) {
            const QString name = "batchwright_" + language.code + ".ts";
            QVERIFY(QFile::copy(SOURCE_DIR "/translations/" + name, folder.filePath(name)));
        }
        const Outcome update = execute(SOURCE_DIR "/translations/update", {folder.path()});
        QVERIFY2(update.exitCode == 0, update.errors);
        int checked = 0;
        for (const QFileInfo& file : QDir(folder.path()).entryInfoList({"*.ts"})) {
            QXmlStreamReader xml(contentsOf(file.filePath()));
            QString source;
            bool isPlural = false;
            while (!xml.atEnd()) {
                if (xml.readNext() != QXmlStreamReader::StartElement) {
                    continue;
                }
                const QByteArray place = (file.fileName() + ": " + source).toUtf8();
                QVERIFY2(xml.attributes().value("type") != u"unfinished", place);
                if (xml.name() == u"message") {
                    isPlural = xml.attributes().hasAttribute("numerus");
                } else if (xml.name() == u"source") {
                    source = xml.readElementText();
                } else if (xml.name() == (isPlural ? u"numerusform" : u"translation")) {
                    const QString translation = xml.readElementText();
                    QVERIFY2(!translation.isEmpty() && placeholders(translation) == placeholders(source), place);
                    // Which of these particles is right depends on the value's last sound.
                    QVERIFY2(!translation.contains(
                                 QRegularExpression(R"(%[1-9][”)]?(은|는|이|가|을|를|과|와|으로|로)(\s|\.|$))")),
                             place);
                    ++checked;
                }
            }
        }
        QVERIFY(checked > 1000);
    }

    void everyTextInAProfileHasAllThreeLanguages()
    {
        for (QDirIterator files(":/profiles", {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString yaml = QString::fromUtf8(contentsOf(files.next()));
            const auto count = [&](const QString& code) {
                return yaml.count(QRegularExpression("[{ ]" + code + ": "));
            };
            QVERIFY2(count("en") > 0 && count("fr") == count("en") && count("ko") == count("en"),
                     qPrintable(files.fileName()));
        }
    }

    void quantitiesFollowTheLanguage()
    {
        const Text text = Text::joined({Cores(1), Cores(2), Memory(2560)}, "|");
        QCOMPARE(text.toString(), "1 core|2 cores|2.5 GB");
        setLanguage("fr");
        QCOMPARE(text.toString().simplified(), "1 cœur|2 cœurs|2,5 Go");
        setLanguage("ko");
        QVERIFY(text.toString().startsWith("코어 1개|코어 2개|2.5"));
    }

    void aUsersTextIsNeverTakenForAPlaceholder()
    {
        QCOMPARE(Text(QString("%1 and %2")).arg(QString("%2"), QString("b")).toString(), "%2 and b");
    }
};

BW_SUITE(TranslationTest)
#include "translation_test.moc"
