// SPDX-License-Identifier: GPL-3.0-or-later
#include "explain/glossary.h"

#include "base/files.h"
#include "base/language.h"
#include "profile/yaml_field.h"

#include <QRegularExpression>

namespace bw {
namespace {

const QList<Term>& allTerms()
{
    static const QList<Term> terms = [] {
        const QString path = ":/resources/glossary.yaml";
        QList<Term> read;
        const auto outcome = YamlField::read(readFile(path).value(), path, [&](const YamlField& root) {
            root.readMap([&](YamlMap& map) {
                map.requireFormat(1);
                map.list("terms", read, [](YamlMap& entry, Term& term) {
                    entry.require("id").readInto(term.id);
                    entry.require("names").readInto(term.names);
                    entry.require("meaning").readInto(term.meaning);
                    entry.read("matches", term.pattern);
                });
            });
        });
        if (!outcome) {
            qFatal("%s", qPrintable(outcome.error().toString()));
        }
        return read;
    }();
    return terms;
}

QString foldedForSearch(const QString& text)
{
    static const QRegularExpression accents(R"(\p{Mn})");
    return text.toCaseFolded()
        .normalized(QString::NormalizationForm_KD)
        .remove(accents)
        .replace(u'œ', "oe")
        .replace(u'’', u'\'')
        .replace(u'-', u' ')
        .simplified();
}

} // namespace

const Term* findTerm(const QString& id)
{
    const auto found = std::ranges::find(allTerms(), id, &Term::id);
    return found == allTerms().end() ? nullptr : &*found;
}

QList<const Term*> searchGlossary(const QString& words)
{
    const QStringList wanted = foldedForSearch(words).split(u' ');
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(
            wanted, [folded = foldedForSearch(text)](const QString& word) { return folded.contains(word); });
    };
    QMap<std::pair<bool, QString>, const Term*> found;
    for (const Term& term : allTerms()) {
        const QString names = term.names.toString();
        const bool isNamed = holdsAll(names + u' ' + term.id);
        if (isNamed || holdsAll(term.meaning.toString())) {
            found[{!isNamed, foldedForSearch(names.section(u',', 0, 0))}] = &term;
        }
    }
    return found.values();
}

QList<Mention> mentionsIn(const QString& text)
{
    thread_local int edition = -1;
    thread_local QList<std::pair<const Term*, QRegularExpression>> patterns;
    if (std::exchange(edition, languageEdition()) != languageEdition()) {
        patterns.clear();
        for (const Term& term : allTerms()) {
            // Not a part of an option, a variable or a longer word. A Korean particle may follow.
            const QString whole =
                R"((?<![\p{L}\d_$/=.@-])(?:)" + term.pattern.toString() + R"()(?![\p{Latin}\d_=/-]|\.\w))";
            if (!term.pattern.isEmpty()) {
                patterns.append({&term, QRegularExpression(whole, QRegularExpression::CaseInsensitiveOption)});
            }
        }
    }
    QList<Mention> all;
    for (const auto& [term, pattern] : std::as_const(patterns)) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
            all.append({match.capturedStart(), match.capturedLength(), term});
        }
    }
    // The longest name wins, so that a login node is not taken for a node.
    std::sort(all.begin(), all.end(), [](const Mention& a, const Mention& b) {
        return std::pair(a.position, b.length) < std::pair(b.position, a.length);
    });
    QList<Mention> first;
    qsizetype end = 0;
    for (const Mention& mention : std::as_const(all)) {
        if (mention.position >= end) {
            end = mention.position + mention.length;
            if (std::ranges::count(first, mention.term, &Mention::term) == 0) {
                first << mention;
            }
        }
    }
    return first;
}

} // namespace bw
