// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/edit.h"

#include <QString>

#include <vector>

namespace bw {

/// A script's bytes as text that an editor can hold, with the way back to the bytes.
/// CRLF shows as one line break; a byte that is not UTF-8, or would break a line, shows as one U+FFFD.
class TextView
{
public:
    explicit TextView(const QByteArray& bytes = {});

    const QString& text() const { return m_text; }
    qsizetype offsetAt(qsizetype position) const { return m_offsets[position]; }
    qsizetype positionAt(qsizetype offset) const;
    qsizetype invalidBytes() const { return m_invalidBytes; }

    struct Change {
        qsizetype position = 0;
        qsizetype removed = 0;
        QString inserted;
    };
    /// How the text became this one. Where that is ambiguous, the change ends at the cursor.
    static Change changeBetween(const QString& before, const QString& after, qsizetype cursor = 0);
    /// The same change made to the bytes, which leaves every other byte alone.
    TextEdit editFor(const Change& change) const;

private:
    QString m_text;
    std::vector<qsizetype> m_offsets;
    qsizetype m_invalidBytes = 0;
};

} // namespace bw
