// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/output.h"

#include <QJsonDocument>

#include <cstdio>

namespace bw::cli {
namespace {

QByteArray printable(const Text& text)
{
    QString line = text.toString();
    std::replace_if(line.begin(), line.end(), [](QChar c) {
        return c.category() == QChar::Other_Control && c != u'\t' && c != u'\n';
    }, QChar(u' '));
    return line.toUtf8() + '\n';
}

/// Hangul takes two columns of a terminal.
qsizetype columnsOf(const QString& text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) { return c.script() == QChar::Script_Hangul; });
}

} // namespace

void printBytes(const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stdout);
}

void printLine(const Text& text)
{
    printBytes(printable(text));
}

void printError(const Text& text)
{
    std::fflush(stdout);
    std::fputs(printable(text).constData(), stderr);
}

void printJson(const QJsonObject& object)
{
    printBytes(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n');
}

void printTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], columnsOf(row[column]));
        }
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column] + QString(widths[column] - columnsOf(row[column]) + 2, u' ');
        }
        while (line.endsWith(u' ')) {
            line.chop(1);
        }
        printLine(line);
    }
}

void printFinding(const QString& place, const Finding& finding)
{
    printLine(place + ": " + nameOf(finding.severity).toString() + ": " + finding.title.toString() + " [" + finding.id
              + u']');
    printLine("    " + finding.message.toString());
    if (finding.fix) {
        const Grade grade = finding.fix->grade;
        const Text line = grade == Grade::Safe     ? Text::tr("Safe fix: %1")
                          : grade == Grade::Review ? Text::tr("Fix to review: %1")
                                                   : Text::tr("Only if you are sure: %1");
        printLine("    " + line.arg(finding.fix->title).toString());
    }
}

QJsonArray toJson(const QList<Finding>& findings)
{
    QJsonArray array;
    for (const Finding& finding : findings) {
        const auto& fix = finding.fix;
        array << QJsonObject{{"id", finding.id},
                             {"severity", keyOf(finding.severity)},
                             {"line", finding.line > 0 ? QJsonValue(finding.line) : QJsonValue()},
                             {"title", finding.title.toString()},
                             {"message", finding.message.toString()},
                             {"fix", !fix                        ? QJsonValue()
                                     : fix->grade == Grade::Safe ? "safe"
                                                                 : "review"},
                             {"fix_title", fix ? fix->title.toString() : QJsonValue()},
                             {"fix_needs_confirmation", fix && fix->grade == Grade::Question}};
    }
    return array;
}

QJsonValue toJson(std::optional<double> value)
{
    // Ten significant digits hide the noise of binary fractions.
    return value ? QJsonValue(QString::number(*value, 'g', 10).toDouble()) : QJsonValue();
}

QJsonValue toJson(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

} // namespace bw::cli
