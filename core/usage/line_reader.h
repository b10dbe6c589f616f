// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/usage.h"

#include <span>

namespace bw {

/// One file as it is being read: what has been found, and where the reading stands.
struct Reading {
    const ColumnMapping& mapping;
    Usage usage;
    qint64 line = 0;
    qint64 badLines = 0;
    /// What the file seems to be, for when nothing can be read from it.
    Text hint;
    /// Whether two of the jobs may be one. A large table knows that they are not, which saves comparing them.
    bool mayRepeatJobs = false;

    void add(Job job)
    {
        usage.jobs << std::move(job);
        mayRepeatJobs = true;
    }
    /// One bad line costs that line, and is named.
    void leaveOut(QStringView text, qint64 number);
    void leaveOut(QStringView text) { leaveOut(text, line); }
};

/// Finds one format among the lines of a file, whatever surrounds it: prompts, quoting, comments or other output.
class LineReader
{
public:
    explicit LineReader(Reading& file)
        : reading(file)
    {
    }
    virtual ~LineReader() = default;

    /// The lines that come next, for the reader that took the latest. They stay valid until it is told of none.
    virtual void expect(std::span<const QStringView> /*lines*/) {}
    /// True takes the line, so that no other reader sees it, and gives this one the first look at the next.
    virtual bool read(QStringView line) = 0;
    virtual void finish() {}

protected:
    Reading& reading;
};

#define BW_READER(name) std::unique_ptr<LineReader> name(Reading& reading);
#include "usage/readers/readers.def"
#undef BW_READER

} // namespace bw
