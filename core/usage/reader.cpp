// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/reader.h"

#include "base/files.h"
#include "usage/seff.h"

#include <QHash>

namespace bw {

Result<Usage> readUsage(const QByteArray& bytes, const QString& name)
{
    const QString text = decodeText(bytes);
    if (Usage usage = readSeff(text); !usage.jobs.isEmpty()) {
        return usage;
    }
    if (text.trimmed().isEmpty()) {
        return failure(Text::tr("%1 is empty.").arg(name));
    }
    if (text.contains(u"Job not found")) {
        return failure(Text::tr("%1: seff did not find that job. Check its number with sacct.").arg(name));
    }
    return failure(
        Text::tr("%1 holds no seff report. Run seff with the job's number on the cluster, and use all that it prints.")
            .arg(name));
}

void mergeJobs(QList<Job>& jobs, const QList<Job>& more)
{
    const auto keyOf = [](const Job& job) { return job.cluster + u'/' + job.id; };
    QHash<QString, qsizetype> places;
    for (qsizetype place = 0; place < jobs.size(); ++place) {
        places[keyOf(jobs[place])] = place;
    }
    for (const Job& job : more) {
        // Reports that differ under one id may be different runs, and dropping one could hide a peak.
        const auto known = job.id.isEmpty() ? places.cend() : places.constFind(keyOf(job));
        const Job* earlier = known == places.cend() ? nullptr : &jobs[*known];
        if (earlier != nullptr
            && (!earlier->isFinished()
                || (earlier->state == job.state && earlier->elapsed == job.elapsed
                    && earlier->memoryUsed == job.memoryUsed && earlier->cpuEfficiency == job.cpuEfficiency))) {
            jobs[*known] = job;
        } else {
            places[keyOf(job)] = jobs.size();
            jobs << job;
        }
    }
}

bool isJobData(const QByteArray& bytes)
{
    return !bytes.left(8).contains("#!") && !bytes.contains("#SBATCH") && readUsage(bytes, {}).has_value();
}

} // namespace bw
