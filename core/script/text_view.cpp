// SPDX-License-Identifier: GPL-3.0-or-later
#include "script/text_view.h"

#include <algorithm>

namespace bw {

TextView::TextView(const QByteArray& bytes)
{
    // The space keeps a leading byte order mark from being dropped.
    const QString decoded = QString::fromUtf8(' ' + bytes);
    m_text.reserve(decoded.size());
    m_offsets.reserve(decoded.size());
    qsizetype offset = 0;
    for (qsizetype i = 1; i < decoded.size(); ++i) {
        m_offsets.push_back(offset);
        if (decoded[i] == u'\r' && i + 1 < decoded.size() && decoded[i + 1] == u'\n') {
            ++i;
            ++offset;
        }
        const char16_t c = decoded[i].unicode();
        const bool isInvalid =
            c == QChar::ReplacementCharacter && !QByteArrayView(bytes).sliced(offset).startsWith("\xEF\xBF\xBD");
        const bool upsetsEditor = c == u'\r' || c == 0 || c == QChar::ParagraphSeparator || c == QChar::LineSeparator
                                  || c == 0xFDD0 || c == 0xFDD1;
        m_text += upsetsEditor ? QChar(QChar::ReplacementCharacter) : QChar(c);
        m_invalidBytes += isInvalid ? 1 : 0;
        offset += c < 0x80 || isInvalid ? 1 : c < 0x800 || QChar::isSurrogate(c) ? 2 : 3;
    }
    m_offsets.push_back(bytes.size());
}

qsizetype TextView::positionAt(qsizetype offset) const
{
    return std::ranges::upper_bound(m_offsets, offset) - m_offsets.begin() - 1;
}

TextView::Change TextView::changeBetween(const QString& before, const QString& after, qsizetype cursor)
{
    qsizetype end =
        std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend() - cursor).first - before.rbegin();
    end -= end > 0 && before[before.size() - end].isLowSurrogate() ? 1 : 0;
    qsizetype start =
        std::mismatch(before.begin(), before.end() - end, after.begin(), after.end() - end).first - before.begin();
    start -= start > 0 && before[start - 1].isHighSurrogate() ? 1 : 0;
    return {start, before.size() - end - start, after.mid(start, after.size() - end - start)};
}

TextEdit TextView::editFor(const Change& change) const
{
    return {{offsetAt(change.position), offsetAt(change.position + change.removed)}, change.inserted.toUtf8()};
}

} // namespace bw
