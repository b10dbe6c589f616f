// SPDX-License-Identifier: GPL-3.0-or-later
#include "profile/yaml_field.h"

#include "base/files.h"
#include "base/language.h"
#include "base/spelling.h"
#include "slurm/values.h"

#include <QMap>
#include <QRegularExpression>

namespace bw {
namespace {

/// Aliases let a small file describe a huge tree. Real profiles have a few thousand values.
constexpr int mostYamlValues = 200'000;
constexpr size_t mostYamlItems = 2000;
constexpr size_t longestYamlText = 20'000;
constexpr double largestYamlNumber = 1e12;
constexpr Memory largestYamlFile{1};

} // namespace

YamlField::YamlField(const YAML::Node& node, std::shared_ptr<Document> document, QString key, int line)
    : m_node(std::make_shared<const YAML::Node>(node))
    , m_document(std::move(document))
    , m_key(std::move(key))
    , m_line(line)
{
    // An alias to a long text costs its length each time.
    const size_t length = node.IsScalar() ? node.Scalar().size() : 0;
    m_document->valuesRead += 1 + static_cast<int>((length + m_key.size()) / 200);
    if (length > longestYamlText) {
        fail(Text::tr("This text is longer than %1 bytes.").arg(Text::integer(longestYamlText)));
    }
    if (m_document->valuesRead > mostYamlValues || node.size() > mostYamlItems) {
        fail(Text::tr("The file holds too many values."));
    }
}

Result<void> YamlField::read(const QByteArray& bytes, const QString& file,
                             const std::function<void(const YamlField&)>& reader)
{
    if (inMebibytes(Bytes(bytes.size())) > largestYamlFile.real()) {
        return failure(Text::tr("%1 is larger than %2, the most that Batchwright opens.").arg(file, largestYamlFile));
    }
    try {
        reader(parse(bytes, file));
        return {};
    } catch (const YamlMistake& mistake) {
        return failure(mistake.message);
    }
}

YamlField YamlField::parse(const QByteArray& bytes, const QString& file)
{
    // Word processors and web pages put no-break spaces into indents and around colons. Those in a text stay.
    static const QRegularExpression layout(
        R"(^[ \x{A0}\x{202F}]*(- |-\x{A0})?([a-z_]+[ \x{A0}\x{202F}]*:[ \x{A0}\x{202F}]+)?)",
        QRegularExpression::MultilineOption);
    QString text = decodeText(bytes).replace("\r\n", "\n").replace(u'\r', u'\n');
    // Copied from a page of the manual, it may come with its fences.
    static const QRegularExpression fence("^```\\w*$", QRegularExpression::MultilineOption);
    if (text.contains(u"```")) {
        text.remove(fence);
    }
    if (text.contains(QChar::Nbsp) || text.contains(QChar(0x202F))) {
        for (const QRegularExpressionMatch& match : layout.globalMatch(QString(text))) {
            std::replace_if(text.begin() + match.capturedStart(), text.begin() + match.capturedEnd(),
                            [](QChar c) { return c.isSpace(); }, u' ');
        }
    }
    try {
        const auto document = std::make_shared<Document>(Document{file, text.toStdString()});
        return {YAML::Load(document->source), document, {}, 1};
    } catch (const YAML::Exception& error) {
        const Text where = Text::tr("%1, line %2: this is not valid YAML (%3).")
                               .arg(file, QString::number(error.mark.line + 1), QString::fromStdString(error.msg));
        const bool hasTabs =
            text.section(u'\n', std::max(error.mark.line - 1, 0), error.mark.line).prepend(u'\n').contains(u"\n\t");
        throw YamlMistake{
            Text::joined({where, hasTabs ? Text::tr("Indent with spaces, not with tabs.") : adviceOnText()})};
    }
}

Text YamlField::adviceOnText()
{
    return Text::tr("A text with several lines, a colon, a # or a backtick goes under a vertical bar, indented.");
}

void YamlField::fail(const Text& reason) const
{
    const QString line = QString::number(m_line);
    throw YamlMistake{m_key.isEmpty()
                          ? Text::tr("%1, line %2: %3").arg(m_document->file, line, reason)
                          : Text::tr("%1, line %2, key “%3”: %4").arg(m_document->file, line, m_key, reason)};
}

void YamlField::readInto(QString& value) const
{
    // Values end up in scripts, where a line break would start a command and a change of direction would hide one.
    static const QRegularExpression control(R"([\p{Cc}\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    value = m_node->IsScalar() ? QString::fromStdString(m_node->Scalar()).trimmed() : QString();
    if (value.isEmpty() || value.contains(control)) {
        fail(Text::tr("This must be one line of text."));
    }
}

void YamlField::readInto(bool& value) const
{
    if (!YAML::convert<bool>::decode(*m_node, value)) {
        fail(Text::tr("This must be one of: %1.").arg(Text::list({"true", "false"})));
    }
}

void YamlField::readInto(double& value) const
{
    bool isNumber = false;
    // Before three digits, a comma could as well set thousands apart.
    static const QRegularExpression decimalComma(R"(,(?!\d{3}$))");
    value = as<QString>().replace(decimalComma, ".").toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < 0 || value > largestYamlNumber) {
        fail(Text::tr("This must be a number such as 2.5, and not negative."));
    }
}

void YamlField::readInto(qint64& value) const
{
    value = parseInteger(as<QString>()).value_or(0);
    if (value <= 0) {
        fail(Text::tr("This must be a whole number above zero."));
    }
}

void YamlField::readInto(Memory& value) const
{
    static const QRegularExpression pattern(R"(^([0-9]{1,9}(?:\.[0-9]+|,[0-9]{1,2})?)\h?([MGT])(?:I?B|O)?\z)");
    const auto match = pattern.match(as<QString>().toUpper());
    value = Memory::roundedDown(match.captured(1).replace(u',', u'.').toDouble()
                                * parseMemory(u'1' + match.captured(2))->real());
    if (value.isZero()) {
        fail(Text::tr("This must be an amount of memory with its unit, such as 4G or 256000M."));
    }
}

void YamlField::readInto(Duration& value) const
{
    // The second form is Slurm's, with all of hours, minutes and seconds, since two fields can be read in two ways.
    static const QRegularExpression pattern(
        R"(^(?|(?:(\d{1,6})d)?(?:(\d{1,6})h)?(?:(\d{1,6})min)?(?:(\d{1,6})s)?|(?:(\d{1,6})-)?(\d{1,6}):(\d\d):(\d\d))\z)");
    const auto match = pattern.match(as<QString>().simplified().remove(u' '));
    const auto part = [&](int place) { return match.captured(place).toLongLong(); };
    value = Duration(((part(1) * 24 + part(2)) * 60 + part(3)) * 60 + part(4));
    if (value == Duration::zero()) {
        fail(Text::tr("This must be a time with its unit, such as 10min, 20h or 7d."));
    }
}

Text YamlField::inEachLanguage(const std::function<QString(const YamlField&)>& textOf) const
{
    if (!m_node->IsMap()) {
        return textOf(*this);
    }
    // "Tip: look" is a text with a colon, and no language.
    if (const QList<YamlField> keys = entries(); keys.size() == 1 && keys.first().key().size() > 2) {
        fail(adviceOnText());
    }
    Text::Translations translations;
    readMap([&](YamlMap& map) {
        for (const Language& language : languages()) {
            if (const YamlField* text = map.find(language.code)) {
                translations[language.code] = textOf(*text);
            }
        }
    });
    if (translations.isEmpty()) {
        fail(Text::tr("This must not be empty."));
    }
    return translations;
}

void YamlField::readInto(Text& value) const
{
    value = inEachLanguage(&YamlField::as<QString>);
}

Text YamlField::prose() const
{
    return inEachLanguage(&YamlField::lines);
}

QString YamlField::lines() const
{
    static const QRegularExpression hidden(R"([^\P{Cc}\n\t]|[\x{202A}-\x{202E}\x{2066}-\x{2069}])");
    QString text = m_node->IsScalar() ? QString::fromStdString(m_node->Scalar()).trimmed() : QString();
    // YAML would take "a #SBATCH line" for "a" and a comment.
    const std::string_view source = m_document->source;
    const std::string_view after =
        source.substr(std::min(static_cast<size_t>(m_node->Mark().pos) + m_node->Scalar().size(), source.size()), 3);
    if (text.isEmpty() || text.contains(hidden)
        || (m_node->Tag() == "?" && after.starts_with(" #") && !after.ends_with(' '))) {
        fail(Text::joined({text.isEmpty() ? Text::tr("This must not be empty.") : Text(), adviceOnText()}));
    }
    return text;
}

QString YamlField::matching(const QString& pattern, const QString& example) const
{
    auto text = as<QString>();
    if (!QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text).hasMatch()) {
        fail(Text::tr("This must be written like “%1”.").arg(example));
    }
    return text;
}

double YamlField::aboveZero() const
{
    const auto value = as<double>();
    if (value < 1e-9) {
        fail(Text::tr("This must be above zero."));
    }
    return value;
}

double YamlField::share() const
{
    const auto text = as<QString>();
    const double value = text.endsWith(u'%') ? text.chopped(1).replace(u',', u'.').toDouble() / 100 : aboveZero();
    if (!(value >= 1e-9 && value <= 1)) { // NOLINT(readability-simplify-boolean-expr): NaN must fail too.
        fail(Text::tr("This must be a share, such as 0.8 or 80%."));
    }
    return value;
}

void YamlField::readInto(QMap<QString, QString>& values) const
{
    values.clear();
    for (const YamlField& entry : entries()) {
        values[entry.key()] = entry.as<QString>();
    }
}

QList<YamlField> YamlField::items() const
{
    if (!m_node->IsSequence()) {
        fail(Text::tr("This must be a list."));
    }
    QList<YamlField> fields;
    for (const YAML::Node& item : *m_node) {
        fields << YamlField(item, m_document, m_key, item.Mark().line + 1);
    }
    return fields;
}

QList<YamlField> YamlField::entries() const
{
    if (!m_node->IsMap()) {
        fail(Text::tr("This must hold keys with their values."));
    }
    QList<YamlField> fields;
    QSet<QString> seen;
    for (const auto& entry : *m_node) {
        fields << YamlField(entry.second, m_document, QString::fromStdString(entry.first.Scalar()),
                            entry.first.Mark().line + 1);
        if (seen.contains(fields.last().key())) {
            fields.last().fail(Text::tr("This key appears twice."));
        }
        seen << fields.last().key();
    }
    return fields;
}

void YamlField::readMap(const std::function<void(YamlMap&)>& reader) const
{
    YamlMap map(*this);
    reader(map);
    map.refuseUnknownKeys();
}

const YamlField* YamlMap::find(const QString& key)
{
    m_known << key;
    const auto found = std::ranges::find(std::as_const(m_entries), key, &YamlField::key);
    return found == m_entries.cend() ? nullptr : &*found;
}

const YamlField& YamlMap::require(const QString& key)
{
    if (const YamlField* found = find(key)) {
        return *found;
    }
    for (const YamlField& entry : std::as_const(m_entries)) {
        if (!m_known.contains(entry.key()) && closestSpelling(entry.key(), {key}) == key) {
            entry.fail(Text::tr("This is not a known key. Did you mean “%1”?").arg(key));
        }
    }
    m_field.fail(Text::tr("The key “%1” is missing.").arg(key));
}

void YamlMap::section(const QString& key, const std::function<void(YamlMap&)>& reader)
{
    if (const YamlField* found = find(key)) {
        found->readMap(reader);
    }
}

void YamlMap::requireFormat(int newest)
{
    if (const YamlField& format = require("format"); format.as<qint64>() > newest) {
        format.fail(Text::tr("This file needs a newer Batchwright."));
    }
}

void YamlMap::refuseUnknownKeys() const
{
    for (const YamlField& entry : m_entries) {
        if (!m_known.contains(entry.key())) {
            const QString meant = closestSpelling(entry.key(), m_known);
            entry.fail(meant.isEmpty()
                           ? Text::tr("This is not a known key. The keys here are: %1.").arg(Text::list(m_known))
                           : Text::tr("This is not a known key. Did you mean “%1”?").arg(meant));
        }
    }
}

bool hasYamlKeys(const QByteArray& bytes, const QStringList& keys)
{
    const QString text = madePlain(decodeText(bytes.left(qsizetype{64} * 1024)));
    return !text.startsWith(u"#!") && std::ranges::all_of(keys, [&](const QString& key) {
        return text.contains(QRegularExpression(u'^' + key + " *:", QRegularExpression::MultilineOption));
    });
}

} // namespace bw
