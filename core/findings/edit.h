// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
#include <QList>

namespace bw {

/// Bytes of a script, from begin up to but not including end.
struct Span {
    qsizetype begin = 0;
    qsizetype end = 0;

    qsizetype size() const { return end - begin; }
    bool isEmpty() const { return begin == end; }
    bool contains(qsizetype offset) const { return begin <= offset && offset < end; }
    bool operator==(const Span&) const = default;
};

struct TextEdit {
    Span span;
    QByteArray replacement;

    bool collidesWith(const TextEdit& other) const
    {
        return span.begin < other.span.end && other.span.begin < span.end;
    }
};

inline TextEdit insertion(qsizetype offset, QByteArray text)
{
    return {{offset, offset}, std::move(text)};
}

/// Insertions at one place keep their order. An edit that overlaps an earlier one is skipped.
QByteArray applyEdits(const QByteArray& bytes, QList<TextEdit> edits);

/// The one edit that turns before into after, as small as their common start and end allow.
TextEdit editBetween(const QByteArray& before, const QByteArray& after);

} // namespace bw
