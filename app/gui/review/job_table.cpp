// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/review/job_table.h"

#include "gui/common/rich_view.h"
#include "gui/common/theme.h"
#include "gui/common/translated.h"

#include <QHeaderView>

namespace bw::gui {
namespace {

bool isFigure(Ledger::Column column)
{
    return column > Ledger::Start && column != Ledger::Findings;
}

} // namespace

QList<Ledger::Column> columnsWorthShowing(const Ledger& ledger)
{
    using enum Ledger::Column;
    QList<Ledger::Column> columns{Id,      Name,     User,        Account,  State,   Start,  HeldCores, HeldGpus,
                                  Elapsed, CpuShare, MemoryShare, GpuShare, Charged, Unused, Findings};
    columns.removeIf([&](Ledger::Column column) {
        return column != Id
               && (!ledger.hasAny(column) || ((column == User || column == Account) && ledger.textCount(column) < 2));
    });
    return columns;
}

void JobTableModel::present(const Ledger& ledger, Ledger::Rows rows)
{
    beginResetModel();
    m_ledger = &ledger;
    m_rows = std::move(rows);
    m_columns = columnsWorthShowing(ledger);
    ledger.sort(m_rows, m_sortedBy, m_order);
    endResetModel();
}

int JobTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int JobTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant JobTableModel::data(const QModelIndex& index, int role) const
{
    const Ledger::Column column = m_columns[index.column()];
    const int row = m_rows[index.row()];
    if (role == Qt::DisplayRole) {
        return m_ledger->text(row, column).toString();
    }
    if (role == Qt::ToolTipRole) {
        const Assessment& line = m_ledger->assessment(row);
        const Text unit = (column == Ledger::Charged || column == Ledger::Unused) && line.charged
                              ? Text::joined({line.unit->name, line.isEstimate ? Text::tr("estimate") : Text()}, " · ")
                              : Text();
        const Text tip = isFigure(column) ? unit : m_ledger->text(row, column);
        return tip.isEmpty() ? QVariant() : "<p>" + escaped(tip) + "</p>";
    }
    return role == Qt::TextAlignmentRole
               ? QVariant::fromValue(Qt::AlignVCenter | (isFigure(column) ? Qt::AlignRight : Qt::AlignLeft))
               : QVariant();
}

QVariant JobTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? Ledger::heading(m_columns[section]).toString()
                                                                    : QVariant();
}

void JobTableModel::sort(int column, Qt::SortOrder order)
{
    if (column >= 0 && column < m_columns.size() && (m_sortedBy != m_columns[column] || m_order != order)) {
        m_sortedBy = m_columns[column];
        m_order = order;
        present(*m_ledger, std::move(m_rows));
    }
}

JobTable::JobTable()
    : m_model(new JobTableModel(this))
{
    named(this, "jobTable", Text::tr("Jobs"));
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setSortingEnabled(true);
    setHorizontalScrollMode(ScrollPerPixel);
    viewport()->setCursor(Qt::PointingHandCursor);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setResizeContentsPrecision(40);
    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(this, signal, this, [this](const QModelIndex& index) { emit jobChosen(m_model->rows()[index.row()]); });
    }
    keepCurrent(this, [this] {
        verticalHeader()->setDefaultSectionSize(theme::lines(1) + 8);
        fitColumns();
    });
}

void JobTable::presentAnew(const Ledger& ledger, const Ledger::Rows& rows)
{
    m_model->present(ledger, rows);
    const int unused = m_model->placeOf(Ledger::Unused);
    sortByColumn(std::max(unused, 0), unused >= 0 ? Qt::DescendingOrder : Qt::AscendingOrder);
    fitColumns();
}

void JobTable::fitColumns()
{
    for (int place = 0; place + 1 < m_model->columnCount({}); ++place) {
        const int heading =
            fontMetrics().horizontalAdvance(m_model->headerData(place, Qt::Horizontal, Qt::DisplayRole).toString());
        setColumnWidth(place,
                       std::max(std::min(sizeHintForColumn(place) + 6, fontMetrics().height() * 12), heading + 24));
    }
}

} // namespace bw::gui
