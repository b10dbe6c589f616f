// SPDX-License-Identifier: GPL-3.0-or-later
#include "findings/edit.h"

#include <algorithm>

namespace bw {

QByteArray applyEdits(const QByteArray& bytes, QList<TextEdit> edits)
{
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) { return std::pair(edit.span.begin, edit.span.end); });
    QByteArray result;
    qsizetype copied = 0;
    for (const TextEdit& edit : edits) {
        if (edit.span.begin >= copied) {
            result.append(QByteArrayView(bytes).sliced(copied, edit.span.begin - copied)).append(edit.replacement);
            copied = edit.span.end;
        }
    }
    return result.append(QByteArrayView(bytes).sliced(copied));
}

TextEdit editBetween(const QByteArray& before, const QByteArray& after)
{
    const qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype end =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start).first
        - before.rbegin();
    return {{start, before.size() - end}, after.mid(start, after.size() - end - start)};
}

} // namespace bw
