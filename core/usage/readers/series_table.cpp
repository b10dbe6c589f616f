// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/readers/series_table.h"

#include "usage/readers/exporters.h"

#include <QRegularExpression>

namespace bw {

SeriesTable::SeriesTable(QStringList names)
    : m_names(std::move(names))
{
    for (const QString& name : std::as_const(m_names)) {
        if (m_roles.emplace_back(roleOfColumn(name)) == ColumnRole::Figure) {
            m_figurePlaces << m_roles.size() - 1;
        }
    }
    m_timePlace = m_roles.indexOf(ColumnRole::Time);
    m_datePlace = m_roles.indexOf(ColumnRole::Date);
    if (m_timePlace < 0) {
        std::swap(m_timePlace, m_datePlace);
    }
}

bool SeriesTable::isPlausible() const
{
    // A row may have a word such as "time" in it too, but a header has no bare numbers.
    return !m_figurePlaces.isEmpty() && (m_timePlace >= 0 || std::ranges::any_of(m_names, isNvidiaField))
           && !decimalIn(m_names.first());
}

Moment SeriesTable::timeIn(const Cells& cells) const
{
    const QStringView time = cells[m_timePlace].trimmed();
    if (m_datePlace >= 0 && m_datePlace < std::ssize(cells)) {
        return momentIn(QString(cells[m_datePlace].trimmed().toString() + u' ' + time.toString()));
    }
    const auto ofDay = secondsIn(time);
    return ofDay ? Moment{ofDay, ofDay} : momentIn(time);
}

qsizetype SeriesTable::groupOf(const Cells& cells)
{
    Group group;
    for (qsizetype place = 0; place < m_roles.size(); ++place) {
        using enum ColumnRole;
        const ColumnRole role = m_roles[place];
        QString* label = role == JobId                 ? &group.jobId
                         : role == Node                ? &group.node
                         : role == Gpu || role == Core ? &group.part
                         : role == SeriesName          ? &group.seriesName
                                                       : nullptr;
        if (label != nullptr && label->isEmpty()) {
            *label = unquoted(cells[place]);
            group.isCore = group.isCore || (role == Core && !label->isEmpty());
        }
    }
    const QString key =
        QStringList{group.jobId, group.node, group.part, group.seriesName, group.isCore ? "core" : ""}.join(u'\n');
    if (!m_groupPlaces.contains(key)) {
        m_groupPlaces.insert(key, m_groups.size());
        m_groups.emplace_back(std::move(group)).units.resize(m_figurePlaces.size());
    }
    return m_groupPlaces.value(key);
}

bool SeriesTable::add(const Cells& cells)
{
    using Comma = CellFigure::Comma;
    const bool hasItsCells = std::ssize(cells) >= m_names.size()
                             && std::all_of(cells.begin() + m_names.size(), cells.end(),
                                            [](QStringView cell) { return cell.trimmed().isEmpty(); });
    const Moment moment = hasItsCells && m_timePlace >= 0 ? timeIn(cells) : Moment();
    if (!hasItsCells || (m_timePlace >= 0 && !moment)) {
        return false;
    }
    m_rowFigures.clear();
    for (qsizetype figure = 0; figure < m_figurePlaces.size(); ++figure) {
        const auto found = figureIn(cells[m_figurePlaces[figure]]);
        // A column that has never held a figure is one of remarks, or of something that we do not read.
        const bool hadFigures =
            !m_rows.isEmpty() && !std::isnan(m_values[m_values.size() - m_figurePlaces.size() + figure]);
        if (!found && (hadFigures || evidentMeaning(m_names[m_figurePlaces[figure]], UnitKind::None))) {
            return false;
        }
        m_rowFigures.push_back(found.value_or(CellFigure{std::nan("")}));
    }
    const qsizetype group = groupOf(cells);
    // nvidia-smi stopped in mid-line leaves "2507" of "25073 MiB".
    if (!m_figurePlaces.isEmpty() && m_figurePlaces.last() == m_names.size() - 1
        && m_groups[group].units.last() != UnitKind::None && m_rowFigures.back().unit == UnitKind::None
        && m_rowFigures.back().value > 0) {
        return false;
    }
    for (size_t figure = 0; figure < m_rowFigures.size(); ++figure) {
        const CellFigure& found = m_rowFigures[figure];
        if (found.comma == Comma::Doubtful) {
            m_doubtfulCommas << m_values.size();
            m_doubtfulExample =
                m_doubtfulExample.isEmpty() ? unquoted(cells[m_figurePlaces[figure]]) : m_doubtfulExample;
        }
        m_hasDecimalCommas = m_hasDecimalCommas || found.comma == Comma::IsDecimal;
        m_hasDecimalPoints = m_hasDecimalPoints || found.comma == Comma::GroupsThousands;
        if (found.unit != UnitKind::None) {
            m_groups[group].units[figure] = found.unit;
        }
        m_values.push_back(found.value);
    }
    m_rows.append({moment, group});
    return true;
}

/// Only the time between samples matters, so of two readings of the dates, the one that keeps them together is right.
QList<double> SeriesTable::resolvedTimes()
{
    const auto spanIf = [&](std::optional<double> Moment::* reading) {
        const auto [first, last] = std::ranges::minmax(m_rows, {}, [&](const Row& row) { return row.moment.*reading; });
        return first.moment.*reading ? *(last.moment.*reading) - *(first.moment.*reading) : HUGE_VAL;
    };
    constexpr double day = 86'400;
    const bool isDayFirst = spanIf(&Moment::dayFirst) <= spanIf(&Moment::monthFirst);
    QList<double> times;
    double days = 0;
    for (const Row& row : std::as_const(m_rows)) {
        const Moment& moment = row.moment;
        const double time = (isDayFirst && moment.dayFirst ? moment.dayFirst
                             : moment.monthFirst           ? moment.monthFirst
                                                           : moment.dayFirst)
                                .value_or(static_cast<double>(times.size()));
        // A time of day alone starts again at midnight.
        days += moment && !moment.isEpoch && time < day && !times.isEmpty() && time + days < times.last() - day / 2
                    ? day
                    : 0;
        times << time + days;
    }
    const Moment& first = m_rows.first().moment;
    // A spreadsheet's own dates count days since 1900. As seconds, they would start mid-run and last an instant.
    if (first.isEpoch && times.first() > 36'500 && times.first() < 73'000 && Series{.times = times}.step() < 0.1) {
        std::ranges::transform(times, times.begin(), [&](double serial) { return std::round(serial * day); });
        m_clock = Clock::Local;
        return times;
    }
    m_clock = !first ? Clock::SampleCount : first.isEpoch && times.first() > 1e8 ? Clock::Epoch : Clock::Local;
    return times;
}

/// Without an index, the GPUs of one round follow each other within moments, or under a header of their own.
void SeriesTable::separateUnlabelledGpus(const QList<double>& times)
{
    constexpr qsizetype mostGpus = 16;
    if (m_groups.size() > 1 || m_roles.contains(ColumnRole::Gpu) || std::ranges::none_of(m_names, isNvidiaField)) {
        return;
    }
    const bool hasMilliseconds = std::ranges::any_of(times, [](double time) { return time != std::floor(time); });
    QList<qsizetype> turns;
    for (qsizetype row = 0; row < times.size(); ++row) {
        const bool startsRound = m_clock == Clock::SampleCount
                                     ? m_blockStarts.size() == 1 || std::ranges::binary_search(m_blockStarts, row)
                                     : row == 0 || !hasMilliseconds || std::abs(times[row] - times[row - 1]) > 0.08;
        turns << (startsRound ? 0 : turns.last() + 1);
    }
    const qsizetype gpus = *std::ranges::max_element(turns) + 1;
    m_groups.fill(Group(m_groups.first()), gpus <= mostGpus ? gpus : 1);
    for (qsizetype row = 0; row < times.size(); ++row) {
        m_rows[row].group = gpus <= mostGpus ? turns[row] : 0;
        m_groups[m_rows[row].group].part = QString::number(m_rows[row].group);
    }
}

bool SeriesTable::resolveCommas(Reading& reading)
{
    if (!m_doubtfulCommas.isEmpty() && m_hasDecimalCommas == m_hasDecimalPoints) {
        reading.usage.notices << Text::tr(
                                     "In “%1”, the comma may mark decimals or thousands, and nothing else in the table "
                                     "tells which. Save it again without thousands separators, or with decimal points.")
                                     .arg(m_doubtfulExample);
        return false;
    }
    for (const size_t place : std::as_const(m_doubtfulCommas)) {
        m_values[place] *= m_hasDecimalPoints ? 1000 : 1;
    }
    return true;
}

void SeriesTable::addColumn(const Group& group, qsizetype figure, const Samples& samples, Reading& reading)
{
    static const QRegularExpression oneCore(R"(^(?:Core|Cœur) ?(\d+)(?: (\S+))?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression number(R"(\d+)");
    const QString& name = group.seriesName.isEmpty() ? m_names[m_figurePlaces[figure]] : group.seriesName;
    const UnitKind unit = group.units[figure];
    const double peak = std::ranges::max_element(samples, {}, &Sample::value)->value;
    if (const Labels labels = labelsIn(name);
        isFromKnownExporter(labels.value("__name__")) || (name.endsWith(u'}') && !labels.isEmpty())) {
        addLabelledSeries(labels, samples, m_clock, m_book, reading, unit);
        return;
    }
    Series series{.node = group.node, .part = group.part, .clock = m_clock};
    auto meaning = evidentMeaning(name, unit);
    const auto core = oneCore.match(name);
    if (core.hasMatch() && unit == UnitKind::Percent) {
        meaning = meaningOfKey(u"cpu_percent");
    }
    if (!meaning) {
        meaning = meaningFromUser(
            name, unit == UnitKind::Bytes ? Text::mebibytes(peak / bytesInMebibyte) : Text::number(peak),
            reading.mapping, reading.usage);
        if (!meaning) {
            return;
        }
        meaning = withUnitOfCells(*meaning, unit);
    }
    // Columns side by side are cores, nodes or GPUs, which add up.
    if (isOfGpu(meaning->metric) && series.part.isEmpty()) {
        const QString digits = number.match(name).captured().rightJustified(1, u'0');
        const QString key =
            QStringList{group.jobId, group.node, digits, QString::number(static_cast<int>(meaning->metric))}.join(
                u'\n');
        series.part = m_takenGpus.contains(key) && !isNvidiaField(name) ? name : digits;
        m_takenGpus << key;
    } else if (!isOfGpu(meaning->metric) && !group.isCore) {
        series.node = core.hasMatch() && series.node.isEmpty() ? core.captured(2) : series.node;
        series.part = core.hasMatch() ? core.captured(1) : meaningOfKey(name) ? QString() : name;
    } else if (meaning->metric != Metric::Cpu && group.isCore) {
        series.part.clear();
    }
    if (meaning->metric == Metric::Cpu && (group.isCore || core.hasMatch())) {
        m_book.noteCore(group.jobId, series);
    }
    m_book.add(group.jobId, *meaning, samples, series);
}

void SeriesTable::handOver(Reading& reading)
{
    if (isEmpty() || !resolveCommas(reading)) {
        return;
    }
    const QList<double> times = resolvedTimes();
    separateUnlabelledGpus(times);
    QList<QList<qsizetype>> rowsOfGroup(m_groups.size());
    for (qsizetype row = 0; row < m_rows.size(); ++row) {
        rowsOfGroup[m_rows[row].group] << row;
    }
    for (qsizetype group = 0; group < m_groups.size(); ++group) {
        for (qsizetype figure = 0; figure < m_figurePlaces.size(); ++figure) {
            Samples samples;
            for (const qsizetype row : std::as_const(rowsOfGroup[group])) {
                if (const double value = m_values[row * m_figurePlaces.size() + figure]; !std::isnan(value)) {
                    samples.push_back(
                        {m_clock == Clock::SampleCount ? static_cast<double>(samples.size()) : times[row], value});
                }
            }
            if (!samples.empty()) {
                addColumn(m_groups[group], figure, samples, reading);
            }
        }
    }
    m_book.handOver(reading);
}

} // namespace bw
