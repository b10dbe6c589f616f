// SPDX-License-Identifier: GPL-3.0-or-later
#include "slurm/values.h"

#include <QRegularExpression>
#include <QStringList>

#include <limits>
#include <set>
#include <vector>

using namespace std::chrono_literals;

namespace bw {
namespace {

constexpr qint64 largestCount = std::numeric_limits<int>::max();
constexpr qint64 largestArrayIndex = 4'000'000; // No Slurm can be configured for more.

/// Digits, as a number that saturates.
qint64 digitsValue(QStringView digits)
{
    qint64 value = 0;
    for (const QChar digit : digits) {
        value = (Tasks(value) * 10 + Tasks(digit.digitValue())).value();
    }
    return value;
}

QRegularExpressionMatch matchText(const QRegularExpression& pattern, QStringView text)
{
    return pattern.match(text.toString());
}

/// A count with Slurm's optional binary suffix, as in "2k".
std::optional<qint64> parseSuffixedCount(QStringView text)
{
    static const QRegularExpression pattern(R"(^\s*\+?([0-9]+)([kKmM]?)\z)");
    const auto match = matchText(pattern, text);
    if (!match.hasMatch()) {
        return {};
    }
    const QString suffix = match.captured(2).toLower();
    const qint64 factor = suffix.isEmpty() ? 1 : suffix == u"k" ? 1024 : 1024 * 1024;
    return (Tasks(digitsValue(match.capturedView(1))) * factor).value();
}

struct IndexRange {
    qint64 first;
    qint64 last;
    qint64 step;
};

qint64 distinctIndices(const std::vector<IndexRange>& ranges, qint64 lastIndex)
{
    if (ranges.size() == 1) {
        return (ranges[0].last - ranges[0].first) / ranges[0].step + 1;
    }
    std::vector<bool> taken(lastIndex + 1);
    for (const IndexRange& range : ranges) {
        if (range.step == 1) {
            std::fill(taken.begin() + range.first, taken.begin() + range.last + 1, true);
            continue;
        }
        for (qint64 index = range.first; index <= range.last; index += range.step) {
            taken[index] = true;
        }
    }
    return std::count(taken.begin(), taken.end(), true);
}

/// None where one is wrong.
std::vector<IndexRange> indexRangesIn(QStringView text)
{
    static const QRegularExpression rangePattern(R"(^\[?([0-9]+)(?:-([0-9]+)(?::([0-9]+))?)?\]?\z)");
    std::vector<IndexRange> ranges;
    for (const QStringView item : text.split(u',', Qt::SkipEmptyParts)) {
        const auto match = matchText(rangePattern, item);
        const qint64 first = digitsValue(match.capturedView(1));
        const qint64 last = match.hasCaptured(2) ? digitsValue(match.capturedView(2)) : first;
        const qint64 step = match.hasCaptured(3) ? digitsValue(match.capturedView(3)) : 1;
        if (!match.hasMatch() || last < first || step == 0 || last > largestArrayIndex) {
            return {};
        }
        ranges.push_back({first, last - (last - first) % step, step});
    }
    return ranges;
}

} // namespace

std::optional<qint64> parseInteger(QStringView text)
{
    static const QRegularExpression pattern(R"(^\s*([+-]?)([0-9]+)\z)");
    const auto match = matchText(pattern, text);
    const qint64 value = digitsValue(match.capturedView(2));
    if (!match.hasMatch() || value >= largestCount) {
        return {};
    }
    return match.capturedView(1) == u"-" ? -value : value;
}

std::optional<Memory> parseMemory(QStringView text)
{
    static const QRegularExpression pattern(R"(^\s*\+?([0-9]+)(?:([KMGT])B?)?\z)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto match = matchText(pattern, text);
    if (!match.hasMatch()) {
        return {};
    }
    const Memory amount(digitsValue(match.capturedView(1)));
    const QString unit = match.captured(2).toUpper();
    if (unit == u"K") {
        return amount.per(Memory(1024));
    }
    return amount * (unit == u"G" ? 1024 : unit == u"T" ? 1024 * 1024 : 1);
}

QString formatMemory(Memory memory)
{
    if (memory.isZero()) {
        return "0";
    }
    return memory.value() % 1024 == 0 ? QString::number(memory.value() / 1024) + u'G'
                                      : QString::number(memory.value()) + u'M';
}

std::optional<Duration> parseTimeLimit(QStringView text)
{
    if (text == u"-1" || text.compare(u"infinite", Qt::CaseInsensitive) == 0
        || text.compare(u"unlimited", Qt::CaseInsensitive) == 0) {
        return 0s;
    }
    if (const auto days = text.startsWith(u'-') ? parseInteger(text) : std::nullopt; days && *days < 0) {
        return std::chrono::minutes(static_cast<quint32>(*days * 1440 + 1)); // sbatch lets it wrap round.
    }
    static const QRegularExpression pattern(
        R"(^(?:([0-9]+)-)?([0-9]+)?(?:(?<=[0-9]):([0-9]+))?(?:(?<=[0-9]):([0-9]+))?\z)");
    const auto match = matchText(pattern, text);
    if (!match.hasMatch() || text.isEmpty()) {
        return {};
    }
    const auto field = [&](int group) { return std::min(digitsValue(match.capturedView(group)), largestCount); };
    Duration limit{};
    if (match.hasCaptured(1) || match.hasCaptured(4)) {
        limit = field(1) * 24h + field(2) * 1h + field(3) * 1min + field(4) * 1s;
    } else {
        limit = field(2) * 1min + field(3) * 1s;
    }
    return std::chrono::ceil<std::chrono::minutes>(limit);
}

QString formatTimeLimit(Duration limit)
{
    const qint64 minutes = inMinutes(limit);
    const qint64 days = minutes / 1440;
    const QString clock =
        QString("%1:%2:00").arg(minutes / 60 % 24, 2, 10, QChar(u'0')).arg(minutes % 60, 2, 10, QChar(u'0'));
    return days > 0 ? QString::number(days) + u'-' + clock : clock;
}

std::optional<NodeRange> parseNodeRange(QStringView text, Release release)
{
    const bool takesLists = release >= Release{2302};
    if (takesLists && text.contains(u':')) {
        text = text.left(text.indexOf(u':'));
    }
    std::vector<qint64> counts;
    for (const QStringView item : takesLists ? text.split(u',') : QList{text}) {
        const auto ends = item.split(u'-');
        const auto least = ends.first().isEmpty() && ends.size() == 2 ? 1 : parseSuffixedCount(ends.first());
        const auto most = ends.last().isEmpty() ? least : parseSuffixedCount(ends.last());
        if (ends.size() > 2 || !least || !most || *most < *least || *most >= largestCount) {
            return {};
        }
        counts.insert(counts.end(), {*least, *most});
    }
    const auto [least, most] = std::ranges::minmax(counts);
    return NodeRange{Nodes(least), Nodes(most)};
}

QString formatNodeRange(NodeRange range)
{
    const QString least = QString::number(range.least.value());
    return range.least == range.most ? least : least + u'-' + QString::number(range.most.value());
}

std::optional<GpuRequest> parseGpus(QStringView text)
{
    GpuRequest total;
    for (const QStringView item : text.split(u',', Qt::SkipEmptyParts)) {
        const auto parts = item.split(u':');
        const auto count = parseSuffixedCount(parts.last());
        const bool typeAlone = parts.size() == 1 && !count && !item.startsWith(u'-');
        if (parts.size() > 2 || (!count && !typeAlone)) {
            return {};
        }
        if (total.type.isEmpty() && (typeAlone || parts.size() == 2)) {
            total.type = parts.first().toString();
        }
        total.count = total.count + Gpus(count.value_or(1));
    }
    return total;
}

QString formatGpus(const GpuRequest& gpus)
{
    return (gpus.type.isEmpty() ? QString() : gpus.type + u':') + QString::number(gpus.count.value());
}

std::optional<GresRequest> parseGres(QStringView text)
{
    static const QRegularExpression ownResource(R"(^[A-Za-z_][\w.-]*(:[\w.-]+){0,3}\z)");
    GresRequest gres;
    QStringList others;
    for (QStringView item : text.split(u',', Qt::SkipEmptyParts)) {
        if (item.startsWith(u"gres:") || item.startsWith(u"gres/")) {
            item = item.mid(5);
        }
        const QStringView name = item.split(u':').first();
        if (name == u"gpu") {
            const auto gpus = item == name ? GpuRequest{Gpus(1), {}} : parseGpus(item.mid(4));
            if (!gpus || item == u"gpu:") {
                return {};
            }
            // The same type named twice is a correction, and the last wins.
            const Gpus earlier = gpus->type == gres.gpus.type ? Gpus() : gres.gpus.count;
            gres.gpus = {earlier + gpus->count, gpus->type};
        } else if (matchText(ownResource, item).hasMatch() && name.compare(u"gpu", Qt::CaseInsensitive) != 0
                   && name != u"gpus") {
            others << item.toString();
        } else {
            return {};
        }
    }
    gres.others = others.join(u',');
    return gres;
}

QString formatGres(const GresRequest& gres)
{
    QStringList items{"gpu:" + formatGpus(gres.gpus), gres.others};
    items.removeAll(QString());
    return items.join(u',');
}

std::optional<ArrayRequest> parseArray(QStringView text)
{
    ArrayRequest array{text.toString()};
    if (const qsizetype throttle = text.indexOf(u'%'); throttle >= 0) {
        const auto atOnce = parseInteger(text.mid(throttle + 1));
        if (atOnce > 0) {
            array.atOnce = atOnce;
        } else if (atOnce && *atOnce < 0) {
            return {};
        }
        text = text.left(throttle);
    }
    std::vector<IndexRange> ranges = indexRangesIn(text);
    if (ranges.empty()) {
        return {};
    }
    array.firstIndex = std::ranges::min(ranges, {}, &IndexRange::first).first;
    array.lastIndex = std::ranges::max(ranges, {}, &IndexRange::last).last;
    array.tasks = distinctIndices(ranges, array.lastIndex);
    return array;
}

QList<qint64> indicesOf(const ArrayRequest& array)
{
    std::set<qint64> indices;
    for (const IndexRange& range : indexRangesIn(array.text.section(u'%', 0, 0))) {
        for (qint64 index = range.first; index <= range.last; index += range.step) {
            indices.insert(index);
        }
    }
    return {indices.begin(), indices.end()};
}

} // namespace bw
