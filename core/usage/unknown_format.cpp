// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/unknown_format.h"

#include <QRegularExpression>

namespace bw {
namespace {

Text whatItSeems(const QString& opening)
{
    const auto has = [&](const char* pattern) {
        return opening.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
    };
    if (has("Job not found|Badly formatted array jobid")) {
        return Text::tr("seff did not find that job. Check its number with sacct.");
    }
    if (has(R"(\A\s*#!|^#SBATCH)")) {
        return Text::tr("This seems to be a job script, and holds no report of a run.");
    }
    if (has(R"(\A\s*<(?i:!doctype|html))")) {
        return Text::tr("This is a web page, perhaps a login page. Save the data of a graph, and not the page.");
    }
    if (has(R"(^\W*\d+(_\d+)?\.(batch|ba\w*\+|extern|\d+)[|^ ,;\t]|\b(COMPLETED|FAILED|TIMEOUT|PENDING|RUNNING|CANCELLED)\b.*\d\d:\d\d|\d\d:\d\d.*\b(COMPLETED|FAILED|TIMEOUT|PENDING|RUNNING|CANCELLED)\b)")) {
        return Text::tr("This seems to be sacct output with no header, so its columns are unknown. Add the sacct "
                        "command above it, or run that again without -n or --noheader.");
    }
    if (has(R"(^\d{4}/\d\d/\d\d \d\d:\d\d:\d\d\.\d+, |^\d+ (%|MiB), )")) {
        return Text::tr("This seems to be nvidia-smi output with no header, so its columns are unknown. Add the "
                        "nvidia-smi command above it, or run that again without noheader.");
    }
    if (has(R"(NVIDIA-SMI \d)")) {
        return Text::tr("This is nvidia-smi's view of one instant. A log over time comes from nvidia-smi --query-gpu "
                        "or nvidia-smi dmon.");
    }
    if (has(R"(^\s*(PartitionName|NodeName)=|PARTITION\s+AVAIL)")) {
        return Text::tr("This describes a cluster, and not a job.");
    }
    return has("Submitted batch job") ? Text::tr("The job was accepted. Its use can be reviewed once it has ended.")
                                      : Text();
}

} // namespace

Text describeBinary(const QByteArray& firstBytes, const QString& asText)
{
    if (firstBytes.startsWith("PK\x03\x04") || firstBytes.startsWith("\xD0\xCF\x11\xE0")) {
        return Text::tr("This is a spreadsheet or a ZIP archive. Save the table as CSV, or unpack the archive.");
    }
    if (firstBytes.startsWith("\x1F\x8B")
        || firstBytes.startsWith("\xFD"
                                 "7zXZ")
        || firstBytes.startsWith("\x28\xB5\x2F\xFD")) {
        return Text::tr("This file is compressed. Unpack it first.");
    }
    if (firstBytes.startsWith("\x89PNG") || firstBytes.startsWith("\xFF\xD8\xFF") || firstBytes.startsWith("%PDF")) {
        return Text::tr("This is a picture or a PDF. Copy the text itself, or save the data of the graph.");
    }
    return asText.contains(QChar::Null) ? Text::tr("This is not text in UTF-8, nor in UTF-16 with a byte order mark.")
                                        : Text();
}

bool isUnreadableData(const QString& opening)
{
    return !whatItSeems(opening).isEmpty() || opening.trimmed().startsWith(u"{\"")
           || opening.trimmed().startsWith(u"JobID", Qt::CaseInsensitive);
}

Text describeUnread(const QString& name, const QString& opening, const Text& hint, const QList<Text>& notices)
{
    if (opening.trimmed().isEmpty()) {
        return Text::tr("%1 is empty.").arg(name);
    }
    if (!notices.isEmpty() || !hint.isEmpty()) {
        return Text::joined({name, notices.value(0, hint)}, ": ");
    }
    return Text::joined({Text::tr("%1 holds no job data.").arg(name), whatItSeems(opening),
                         Text::tr("Batchwright reads seff, sacct, jobstats, scontrol show job, idracct, job logs, "
                                  "sbatch and squeue messages, and series from a portal, Prometheus, Grafana or "
                                  "nvidia-smi.")});
}

} // namespace bw
