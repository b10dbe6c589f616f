// SPDX-License-Identifier: GPL-3.0-or-later
#include "script/diff.h"

#include <algorithm>

namespace bw {
namespace {

using Change = DiffLine::Change;

QByteArrayList linesWithEndings(const QByteArray& bytes)
{
    QByteArrayList lines;
    for (qsizetype begin = 0; begin < bytes.size();) {
        const qsizetype newline = bytes.indexOf('\n', begin);
        const qsizetype end = newline < 0 ? bytes.size() : newline + 1;
        lines << bytes.mid(begin, end - begin);
        begin = end;
    }
    return lines;
}

/// How many lines to skip on each side to agree again. Fixes are local, so a short look ahead finds it, and the
/// work stays linear even when every line changes.
std::pair<qsizetype, qsizetype> nextAgreement(const QByteArrayList& before, qsizetype i, const QByteArrayList& after,
                                              qsizetype j)
{
    constexpr qsizetype lookAhead = 30;
    for (qsizetype distance = 1; distance <= lookAhead; ++distance) {
        for (qsizetype removed = 0; removed <= distance; ++removed) {
            const qsizetype added = distance - removed;
            if (i + removed < before.size() && j + added < after.size() && before[i + removed] == after[j + added]) {
                return {removed, added};
            }
        }
    }
    return {std::min(lookAhead, before.size() - i), std::min(lookAhead, after.size() - j)};
}

} // namespace

QList<DiffLine> diffLines(const QByteArray& before, const QByteArray& after)
{
    const QByteArrayList oldLines = linesWithEndings(before);
    const QByteArrayList newLines = linesWithEndings(after);
    QList<DiffLine> lines;
    for (qsizetype i = 0, j = 0; i < oldLines.size() || j < newLines.size();) {
        if (i < oldLines.size() && j < newLines.size() && oldLines[i] == newLines[j]) {
            lines.append({Change::Kept, oldLines[i++]});
            ++j;
            continue;
        }
        auto [removed, added] = nextAgreement(oldLines, i, newLines, j);
        for (; removed > 0; --removed) {
            lines.append({Change::Removed, oldLines[i++]});
        }
        for (; added > 0; --added) {
            lines.append({Change::Added, newLines[j++]});
        }
    }
    return lines;
}

QByteArray unifiedDiff(const QByteArray& before, const QByteArray& after, const QString& name)
{
    constexpr qsizetype context = 3;
    const QList<DiffLine> lines = diffLines(before, after);
    const auto isNearChange = [&](qsizetype index) {
        return std::any_of(lines.begin() + std::max<qsizetype>(index - context, 0),
                           lines.begin() + std::min(index + context + 1, lines.size()),
                           [](const DiffLine& line) { return line.change != Change::Kept; });
    };
    QByteArray hunks;
    qsizetype oldSeen = 0;
    qsizetype newSeen = 0;
    for (qsizetype index = 0; index < lines.size(); ++index, ++oldSeen, ++newSeen) {
        QByteArray hunk;
        const qsizetype oldStart = oldSeen;
        const qsizetype newStart = newSeen;
        for (; index < lines.size() && isNearChange(index); ++index) {
            const DiffLine& line = lines[index];
            hunk += static_cast<char>(line.change) + line.text
                    + (line.text.endsWith('\n') ? "" : "\n\\ No newline at end of file\n");
            oldSeen += line.change != Change::Added ? 1 : 0;
            newSeen += line.change != Change::Removed ? 1 : 0;
        }
        if (!hunk.isEmpty()) {
            const auto range = [](qsizetype start, qsizetype end) {
                return QByteArray::number(end > start ? start + 1 : start) + ',' + QByteArray::number(end - start);
            };
            hunks += "@@ -" + range(oldStart, oldSeen) + " +" + range(newStart, newSeen) + " @@\n" + hunk;
        }
    }
    return hunks.isEmpty() ? hunks : "--- " + name.toUtf8() + "\n+++ " + name.toUtf8() + '\n' + hunks;
}

} // namespace bw
