// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/language.h"
#include "support/fixtures.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>
#include <yaml-cpp/yaml.h>

#include <set>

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

    /// French has a no-break space before its double signs, and a curly apostrophe, outside code.
    static bool hasFrenchTypography(QString text)
    {
        return !text.remove(QRegularExpression("`[^`]*`"))
                    .contains(QRegularExpression(R"( [:;?!»](\s|$)|« |\p{L}'\p{L})"));
    }

    static QStringList codeIn(const QString& text)
    {
        QStringList found = placeholders(text);
        for (const auto& match : QRegularExpression("`[^`]*`").globalMatch(text)) {
            found << match.captured();
        }
        found.sort();
        return found;
    }

    using Node = YAML::Node;

    static QStringList faultsOfYaml(const Node& node, const std::string& key)
    {
        const auto textOf = [&](const QString& code) {
            return QString::fromStdString(node[code.toStdString()].as<std::string>(""));
        };
        static const std::set<std::string> prose{"story",      "why",    "hints",   "about",      "note",   "help",
                                                 "assumption", "caveat", "retired", "unverified", "meaning"};
        QStringList faults;
        if (node.IsScalar() && prose.contains(key) && node.Scalar().find(' ') != std::string::npos) {
            faults << QString::fromStdString(node.Scalar());
        } else if (node.IsMap() && std::ranges::any_of(languages(), [&](const Language& some) {
            return !textOf(some.code).isEmpty();
        })) {
            for (const Language& language : languages()) {
                const QString text = textOf(language.code);
                if (text.isEmpty() || codeIn(text) != codeIn(textOf("en"))
                    || (language.code == u"fr" && !hasFrenchTypography(text))) {
                    faults << language.code + ": " + textOf("en");
                }
            }
        } else {
            for (const auto& item : node) {
                faults << (node.IsMap() ? faultsOfYaml(item.second, item.first.Scalar()) : faultsOfYaml(item, key));
            }
        }
        return faults;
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
                    QVERIFY2(!file.fileName().contains("_fr") || hasFrenchTypography(translation), place);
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

    void everyTextInProfilesLessonsAndTheGlossaryHasEveryLanguage()
    {
        int checked = 0;
        for (const QString folder : {":/profiles", ":/lessons", ":/resources"}) {
            for (QDirIterator files(folder, {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QString path = files.next();
                QCOMPARE(path + faultsOfYaml(YAML::Load(contentsOf(path).toStdString()), {}).join(u'\n'), path);
                ++checked;
            }
        }
        QVERIFY(checked > 25);
        QCOMPARE(
            faultsOfYaml(YAML::Load("[{en: a, fr: b}, {en: '`-c` 2', fr: '`-n` 2', ko: '`-c` 2'}, {story: a b}]"), {})
                .size(),
            3);
    }

    void everyLanguageHasAGuide()
    {
        const auto headings = [](const QString& code) {
            return contentsOf(SOURCE_DIR "/docs/guide/" + code + ".md").count("\n## ");
        };
        for (const Language& language : languages()) {
            QVERIFY(headings(language.code) > 3 && headings(language.code) == headings("en"));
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
