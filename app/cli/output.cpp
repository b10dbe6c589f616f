// SPDX-License-Identifier: GPL-3.0-or-later
#include "cli/output.h"

#include <cstdio>

namespace bw::cli {
namespace {

QByteArray printable(const Text& text)
{
    QString line = text.toString();
    std::replace_if(line.begin(), line.end(), [](QChar c) { return isControl(c) && c != u'\t' && c != u'\n'; },
                    QChar(u' '));
    return line.toUtf8() + '\n';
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

} // namespace bw::cli
