// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ledger/ledger.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace bw::gui {

/// The columns that say something about these jobs.
QList<Ledger::Column> columnsWorthShowing(const Ledger& ledger);

class JobTableModel : public QAbstractTableModel
{
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    void present(const Ledger& ledger, Ledger::Rows rows);
    /// In the order shown.
    const Ledger::Rows& rows() const { return m_rows; }
    int placeOf(Ledger::Column column) const { return static_cast<int>(m_columns.indexOf(column)); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    const Ledger* m_ledger = nullptr;
    Ledger::Rows m_rows;
    QList<Ledger::Column> m_columns;
    Ledger::Column m_sortedBy = Ledger::Unused;
    Qt::SortOrder m_order = Qt::DescendingOrder;
};

class JobTable : public QTableView
{
    Q_OBJECT
public:
    JobTable();
    /// Other jobs, which may need other columns.
    void presentAnew(const Ledger& ledger, const Ledger::Rows& rows);
    JobTableModel& jobs() const { return *m_model; }

signals:
    void jobChosen(int row);

private:
    void fitColumns();

    JobTableModel* m_model;
};

} // namespace bw::gui
