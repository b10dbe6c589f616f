// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/readers/tres.h"

#include "slurm/values.h"
#include "usage/cells.h"

#include <array>

using namespace Qt::StringLiterals;

namespace bw {

void Tres::addGpus(QStringView type, Gpus count)
{
    if (type.isEmpty()) {
        m_hasUntyped = true;
        gpus = count;
    } else {
        gpuType = type;
        m_typed = m_typed + count;
        gpus = m_hasUntyped ? gpus : m_typed;
    }
}

Tres tresIn(QStringView list, double plainMemoryUnit)
{
    Tres tres;
    if (list.endsWith(u'+')) {
        return tres;
    }
    const QChar* const last = list.end();
    for (const QChar* begin = list.begin(); begin < last;) {
        const QChar* equals = std::find(begin, last, u'=');
        const QChar* end = std::find(equals, last, u',');
        // A spreadsheet may have given a size a decimal comma.
        end = end + 1 < last && isDigit(end[1]) ? std::find(end + 1, last, u',') : end;
        if (equals == last) {
            break;
        }
        const std::u16string_view key(QStringView(begin, equals).utf16(), equals - begin);
        const QStringView value(equals + 1, end);
        begin = end == last ? end : end + 1;
        tres.isGiven = true;
        if (key == u"cpu") {
            tres.cpuText = value;
            tres.cpus = value.size() < 8 ? std::optional(Cpus(slurmCountIn(value).value_or(0))) : std::nullopt;
        } else if (key == u"mem") {
            tres.bytes = bytesIn(value, plainMemoryUnit);
        } else if (key == u"node") {
            tres.nodes = countIn<Nodes>(value);
        } else if (key == u"fs/disk") {
            tres.diskBytes = bytesIn(value).value_or(0);
        } else if (key == u"gres/gpuutil") {
            tres.gpuPercent = decimalIn(value);
        } else if (key == u"gres/gpumem") {
            tres.gpuBytes = bytesIn(value);
        } else if (key == u"gres/gpu" || key.starts_with(u"gres/gpu:")) {
            tres.addGpus(QStringView(key).mid(9), Gpus(slurmCountIn(value).value_or(0)));
        }
    }
    return tres;
}

void setHoldings(Job& job, const Tres& held)
{
    if (!held.isGiven) {
        return;
    }
    job.cpus = held.cpus > Cpus(0) ? held.cpus : job.cpus;
    job.nodes = held.nodes > Nodes(0) ? held.nodes : job.nodes;
    job.memoryAllocated = allocatedMemory(held.bytes) ? allocatedMemory(held.bytes) : job.memoryAllocated;
    job.gpus = held.gpus.value_or(job.gpus.value_or(Gpus(0)));
    if (!held.gpuType.isEmpty()) {
        job.gpuType = held.gpuType.toString();
    }
}

std::optional<qint64> slurmCountIn(QStringView text)
{
    if (text.endsWith(u'K')) {
        const auto thousands = wholeIn(text.chopped(text.endsWith(u".00K") ? 4 : 1));
        return thousands > 0 ? std::optional(*thousands * 1024) : std::nullopt;
    }
    if (const auto whole = wholeIn(text)) {
        return whole;
    }
    // A data frame writes whole numbers as "4.0".
    const double number = decimalIn(text).value_or(0.5);
    return number == std::floor(number) && number < 1e15 ? std::optional(static_cast<qint64>(number)) : std::nullopt;
}

QString stateIn(QStringView text)
{
    static const std::array states{u"COMPLETED"_s,     u"CANCELLED"_s,    u"FAILED"_s,       u"TIMEOUT"_s,
                                   u"OUT_OF_MEMORY"_s, u"RUNNING"_s,      u"PENDING"_s,      u"NODE_FAIL"_s,
                                   u"PREEMPTED"_s,     u"REQUEUED"_s,     u"SUSPENDED"_s,    u"BOOT_FAIL"_s,
                                   u"DEADLINE"_s,      u"RESIZING"_s,     u"REVOKED"_s,      u"COMPLETING"_s,
                                   u"CONFIGURING"_s,   u"REQUEUE_HOLD"_s, u"SPECIAL_EXIT"_s, u"STOPPED"_s};
    if (const auto exact = std::ranges::find(states, text); exact != states.end()) {
        return *exact;
    }
    const bool isCut = text.size() > 2 && text.endsWith(u'+');
    for (const QString& state : states) {
        if (isCut ? state.startsWith(text.chopped(1).left(state.size()), Qt::CaseInsensitive)
                  : text.startsWith(state, Qt::CaseInsensitive)
                        && (text.size() == state.size() || text[state.size()] == u' ')) {
            return state;
        }
    }
    return {};
}

void setJobId(Job& job, QStringView id)
{
    job.id = id.toString();
    if (const qsizetype mark = id.indexOf(u'_'); mark > 0) {
        job.arrayTask = job.id;
        if (const QStringView range = id.sliced(mark + 1); range.startsWith(u'[') && range.endsWith(u']')) {
            job.standsFor = std::max<qint64>(parseArray(range.sliced(1).chopped(1)).value_or(ArrayRequest()).tasks, 1);
        }
    }
}

} // namespace bw
