// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "gui/common/panels.h"
#include "ledger/ledger.h"

class QLineEdit;

namespace bw::gui {

class ChoiceInput;
class HistogramChart;
class JobTable;
class OffendersChart;
class ScatterChart;

/// What the three charts of many jobs are set to show.
struct ChartChoices {
    Ledger::Column grouping;
    Ledger::Column spread;
    Ledger::Column compared;
    Text filter; ///< In words; empty for none.
};

/// Many jobs: their totals, three charts and a table, which all follow one filter.
class Overview : public QWidget
{
    Q_OBJECT
public:
    Overview();
    void present(const std::shared_ptr<const Ledger>& ledger);
    /// Those that pass the filter, in the table's order.
    const Ledger::Rows& shownRows() const;
    ChartChoices choices() const;

signals:
    void jobChosen(int row);

private:
    ChoiceInput* chooser(const QString& name, const Text& label) const;
    void offerColumns(ChoiceInput* input, QList<Ledger::Column> columns) const;
    void narrowTo(const Ledger::Filter::Range& range);
    void applyFilter();
    Text describeFilter() const;
    void showSummary();
    void showCharts();

    std::shared_ptr<const Ledger> m_ledger;
    QList<Ledger::Filter::Range> m_ranges;
    Ledger::Rows m_rows; ///< In the file's order, which is the quickest to go through.
    QList<Totals::InUnit> m_units;

    Label* m_headline = new Label({}, Label::Role::Heading);
    Label* m_details = new Label;
    Label* m_count = new Label({}, Label::Role::Hint);
    QList<Label*> m_chartNotes;
    QLineEdit* m_words;
    ChoiceInput* m_finding;
    QPushButton* m_widen;
    ChoiceInput* m_grouping;
    ChoiceInput* m_unit;
    ChoiceInput* m_spread;
    ChoiceInput* m_compared;
    OffendersChart* m_offenders;
    HistogramChart* m_histogram;
    ScatterChart* m_scatter;
    JobTable* m_table;
};

} // namespace bw::gui
