// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/result.h"
#include "usage/usage.h"

#include <functional>

namespace bw {

/// Some ten times a busy cluster's year of sacct.
constexpr Memory largestJobData{4096};
/// These two are held whole.
constexpr Memory largestDocument{512};
constexpr Memory longestLine{16};
constexpr qsizetype mostFilesInFolder = 20'000;

/// A file, a folder of files, standard input ("-") or pasted text.
struct Input {
    QString path;
    QByteArray text; ///< Where there is no path.
    QString name;    ///< For messages; the path if empty.
};

/// Told the share that has been read. False stops the reading.
using Progress = std::function<bool(double)>;

struct ReadResult {
    Usage usage;
    QList<Input> accepted;
    QList<Input> refused;
    QList<Text> refusals; ///< Why, for each of those.
};

/// Finds each format by content, and makes one record of all that describes one job.
ReadResult readInputs(const QList<Input>& inputs, const ColumnMapping& mapping = {}, const Progress& progress = {});

Result<Usage> readUsage(const QByteArray& bytes, const QString& name, const ColumnMapping& mapping = {});

Text whyJsonIsTooLarge();

/// From its first bytes. A script may quote a report in its comments, and is a script all the same.
bool looksLikeScript(const QByteArray& bytes);
/// Also where it is job data that cannot be read, such as sacct's with no header.
bool isJobData(const QByteArray& bytes);

} // namespace bw
