// SPDX-License-Identifier: GPL-3.0-or-later
#include "base/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace bw {
namespace {

/// Insertions, deletions, substitutions and swaps of neighbours.
int editDistance(const QString& from, const QString& to)
{
    std::vector<int> twoBack(to.size() + 1);
    std::vector<int> previous(to.size() + 1);
    std::vector<int> row(to.size() + 1);
    std::iota(previous.begin(), previous.end(), 0);
    for (int i = 1; i <= from.size(); ++i) {
        row[0] = i;
        for (int j = 1; j <= to.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], twoBack[j - 2] + 1);
            }
        }
        std::swap(twoBack, previous);
        std::swap(previous, row);
    }
    return previous.back();
}

} // namespace

QString closestSpelling(const QString& word, const QStringList& candidates)
{
    const int allowed = word.size() >= 8 ? 2 : word.size() >= 3 ? 1 : 0;
    const QString lowered = word.toLower();
    QString best;
    int bestDistance = allowed + 1;
    for (const QString& candidate : candidates) {
        if (std::abs(candidate.size() - word.size()) > allowed) {
            continue;
        }
        const int distance = editDistance(lowered, candidate.toLower());
        if (distance < bestDistance) {
            best = candidate;
            bestDistance = distance;
        } else if (distance == bestDistance && candidate != best) {
            best.clear();
        }
    }
    return best;
}

} // namespace bw
