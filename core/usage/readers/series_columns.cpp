// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/readers/series_columns.h"

#include "usage/cells.h"

#include <QHash>
#include <QRegularExpression>

namespace bw {
namespace {

QString withoutBrackets(QStringView name)
{
    static const QRegularExpression bracketed(R"(\s*[\[(][^\[(]*[\])]$)");
    return name.trimmed().toString().remove(bracketed).toLower();
}

/// Grafana's "GB" is a thousand of its "MB", unlike Slurm's.
std::optional<CellFigure> unitNamed(QStringView unit)
{
    if (unit.isEmpty() || unit == u"%") {
        return CellFigure{1, unit.isEmpty() ? UnitKind::None : UnitKind::Percent};
    }
    if (unit == u"W" || unit == u"kW" || unit == u"mW") {
        return CellFigure{unit == u"W" ? 1 : unit == u"kW" ? 1000 : 0.001, UnitKind::Watts};
    }
    const auto bytes = unit.endsWith(u'B', Qt::CaseInsensitive) || unit.endsWith(u'o')
                           ? bytesIn(QString(u'1' + unit.toString()))
                           : std::nullopt;
    const bool isBinary = unit.contains(u'i', Qt::CaseInsensitive);
    return bytes ? std::optional(CellFigure{isBinary ? *bytes : std::pow(1000, std::round(std::log2(*bytes) / 10)),
                                            UnitKind::Bytes})
                 : std::nullopt;
}

std::optional<CellFigure> groupedNumberIn(QStringView text)
{
    using Comma = CellFigure::Comma;
    QString digits = text.toString().remove(u' ').remove(u'\'');
    const qsizetype commas = digits.count(u',');
    const qsizetype lastComma = digits.lastIndexOf(u',');
    Comma comma = Comma::IsDecimal;
    if (commas > 1 || (digits.count(u'.') == 1 && digits.indexOf(u'.') > lastComma)) {
        comma = Comma::GroupsThousands;
    } else if (commas == 0 && !digits.contains(u'.')) {
        comma = Comma::Silent;
    } else if (commas == 1 && lastComma <= 3 && digits.size() - lastComma == 4 && !text.contains(u'.')
               && !text.contains(u' ') && !digits.startsWith(u'0')) {
        comma = Comma::Doubtful;
    }
    const auto value = decimalIn(digits.remove(comma == Comma::GroupsThousands ? u',' : u'.'));
    return value ? std::optional(CellFigure{*value, UnitKind::None, comma}) : std::nullopt;
}

std::optional<Metric> metricFromWords(const QString& name, UnitKind unit)
{
    const auto has = [&](const char* words) { return name.contains(QRegularExpression(words)); };
    const bool isGpu = has("gpu|vram");
    if (unit == UnitKind::Bytes && (isGpu || has(R"(m[eé]m|\brss\b|\bram\b)"))
        && !has("free|libre|cache|swap|virt|avail|reserved")) {
        const bool isLimit = has("total|limit|alloc|allou|request");
        return isGpu             ? (isLimit ? Metric::GpuMemoryTotal : Metric::GpuMemory)
               : has("total")    ? std::optional<Metric>()
               : isLimit         ? Metric::MemoryLimit
               : has("max|peak") ? Metric::MemoryPeak
                                 : Metric::Memory;
    }
    if (isGpu && unit == UnitKind::Percent && has("util|usage|load") && !has("m[eé]m")) {
        return Metric::GpuUse;
    }
    if (isGpu && unit == UnitKind::Watts && !has("limit|idle")) {
        return Metric::GpuPower;
    }
    return {};
}

} // namespace

bool isNvidiaField(QStringView name)
{
    static const QRegularExpression field(
        R"(^(utilization|memory|power|temperature|clocks\w*|pcie?|fan|ecc|encoder|mig)\.[\w.]+$)");
    return withoutBrackets(name).contains(field);
}

ColumnRole roleOfColumn(QStringView name)
{
    using enum ColumnRole;
    static const QHash<QString, ColumnRole> roles{{"time", Time},
                                                  {"timestamp", Time},
                                                  {"datetime", Time},
                                                  {"seconds", Time},
                                                  {"time_s", Time},
                                                  {"elapsed_s", Time},
                                                  {"temps", Time},
                                                  {"heure", Time},
                                                  {"시간", Time},
                                                  {"date", Date},
                                                  {"job", JobId},
                                                  {"jobid", JobId},
                                                  {"job_id", JobId},
                                                  {"node", Node},
                                                  {"host", Node},
                                                  {"hostname", Node},
                                                  {"gpu", Gpu},
                                                  {"index", Gpu},
                                                  {"uuid", Gpu},
                                                  {"gpu_uuid", Gpu},
                                                  {"pci.bus_id", Gpu},
                                                  {"gpu_bus_id", Gpu},
                                                  {"core", Core},
                                                  {"series", SeriesName},
                                                  {"metric", SeriesName},
                                                  {"name", Unused},
                                                  {"gpu_name", Unused},
                                                  {"pstate", Unused},
                                                  {"driver_version", Unused},
                                                  {"count", Unused},
                                                  {"serial", Unused},
                                                  {"", Unused}};
    const QString plain = name.trimmed().toString().toLower();
    const ColumnRole role = roles.value(plain, roles.value(withoutBrackets(name)) == Time ? Time : Figure);
    return role == Figure && isNvidiaField(name) && !evidentMeaning(name.toString(), UnitKind::None) ? Unused : role;
}

std::optional<CellFigure> figureIn(QStringView cell)
{
    using Comma = CellFigure::Comma;
    cell = cell.trimmed();
    if (!cell.contains(u',')) {
        if (const auto value = decimalIn(cell)) {
            return CellFigure{*value, UnitKind::None, cell.contains(u'.') ? Comma::GroupsThousands : Comma::Silent};
        }
    }
    if (std::ranges::none_of(cell, isDigit)) {
        static const QRegularExpression missing(
            R"(^(\[.*\]|-*|—|N/?A|NaN|null|none|undefined|[+-]?Inf(inity)?|No data)$)",
            QRegularExpression::CaseInsensitiveOption);
        return cell.isEmpty() || cell.toString().contains(missing) ? std::optional(CellFigure{std::nan("")})
                                                                   : std::nullopt;
    }
    qsizetype length = cell.size();
    while (!isDigit(cell[length - 1])) {
        --length;
    }
    const auto unit = unitNamed(cell.sliced(length).trimmed());
    const auto number = unit ? groupedNumberIn(cell.first(length)) : std::nullopt;
    return number ? std::optional(CellFigure{number->value * unit->value, unit->unit, number->comma}) : std::nullopt;
}

std::optional<Meaning> evidentMeaning(const QString& name, UnitKind unitOfCells)
{
    static const QHash<QString, QString> nvidiaFields{
        {"utilization.gpu", "gpu_percent"},        {"memory.used", "gpu_memory_mib"},
        {"memory.total", "gpu_memory_total_mib"},  {"power.draw", "gpu_power_watts"},
        {"power.draw.average", "gpu_power_watts"}, {"power.draw.instant", "gpu_power_watts"}};
    static const QRegularExpression bracketed(R"([\[(]([^\[(]*)[\])]$)");
    const QString plain = withoutBrackets(name);
    if (const auto known = meaningOfKey(nvidiaFields.value(plain, QString(plain).replace(u' ', u'_')))) {
        return withUnitOfCells(*known, unitOfCells);
    }
    const CellFigure unit = unitOfCells != UnitKind::None
                                ? CellFigure{1, unitOfCells}
                                : unitNamed(bracketed.match(name).captured(1)).value_or(CellFigure());
    const auto metric = isNvidiaField(name) ? std::nullopt : metricFromWords(plain, unit.unit);
    if (!metric) {
        return {};
    }
    Meaning meaning = withUnitOfCells({*metric}, unit.unit);
    meaning.scale *= unit.value;
    return meaning;
}

Meaning withUnitOfCells(Meaning meaning, UnitKind unit)
{
    meaning.scale = unit == UnitKind::Bytes     ? 1 / bytesInMebibyte
                    : unit == UnitKind::Percent ? 0.01
                    : unit == UnitKind::Watts   ? 1
                                                : meaning.scale;
    return meaning;
}

} // namespace bw
