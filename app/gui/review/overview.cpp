// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/review/overview.h"

#include "gui/charts/ledger_charts.h"
#include "gui/common/inputs.h"
#include "gui/common/panels.h"
#include "gui/common/theme.h"
#include "gui/review/job_table.h"

#include <QLineEdit>

namespace bw::gui {
namespace {

Ledger::Column columnIn(const ChoiceInput* input)
{
    return Ledger::Column{input->currentData().toInt()};
}

} // namespace

Overview::Overview()
    : m_words(named(new QLineEdit, "filter", Text::tr("Filter")))
    , m_finding(named(new ChoiceInput, "findingFilter", Text::tr("Findings")))
    , m_widen(button("showAllJobs", Text::tr("Show all jobs"),
                     [this] {
                         m_ranges.clear();
                         m_words->clear();
                         m_finding->setCurrentIndex(0);
                         applyFilter();
                     }))
    , m_grouping(chooser("grouping", Text::tr("Most unused, by")))
    , m_unit(chooser("unitChoice", Text::tr("Unit")))
    , m_spread(chooser("spread", Text::tr("Number of jobs, by")))
    , m_compared(chooser("compared", Text::tr("Used against asked")))
    , m_offenders(new OffendersChart)
    , m_histogram(new HistogramChart)
    , m_scatter(new ScatterChart)
    , m_table(new JobTable)
{
    const auto card = [this](const QString& name, const Text& title, QWidget* input, LedgerChart* chart,
                             QWidget* unit = nullptr) {
        auto* heading = new Label(title, Label::Role::Strong);
        Label* note = m_chartNotes.emplace_back(new Label({}, Label::Role::Hint));
        heading->setWordWrap(false);
        heading->setBuddy(input);
        chart->setObjectName(name);
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        keepSize(chart, &QWidget::setMinimumHeight, 11);
        connect(chart, &LedgerChart::jobChosen, this, &Overview::jobChosen);
        connect(chart, &LedgerChart::rangeChosen, this, &Overview::narrowTo);
        QBoxLayout* content = column(
            {row({heading, input, filler}), unit != nullptr ? row({{unit, 1}, {note, 1}}) : row({note}), {chart, 1}},
            theme::gap);
        content->setSpacing(2);
        auto* frame = new Card(content);
        frame->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        return Item(frame, 1);
    };
    m_headline->setObjectName("totals");
    m_details->setObjectName("totalsDetail");
    m_count->setObjectName("jobCount");
    m_words->setClearButtonEnabled(true);
    m_finding->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_finding->setMinimumContentsLength(30);
    keepCurrent(m_words, [this] {
        m_words->setPlaceholderText(Text::tr("Filter by job, name, user, account or state").toString());
    });
    connect(m_words, &QLineEdit::textEdited, this, &Overview::applyFilter);
    connect(m_finding, &ChoiceInput::chosen, this, &Overview::applyFilter);
    connect(m_table, &JobTable::jobChosen, this, &Overview::jobChosen);
    QBoxLayout* summary = column({m_headline, m_details}, theme::gap);
    summary->setSpacing(2);
    auto* totals = new Card(summary);
    totals->setAccent(theme::used());
    setLayout(column({totals,
                      {row({card("offenders", Text::tr("Most unused, by"), m_grouping, m_offenders, m_unit),
                            card("histogram", Text::tr("Number of jobs, by"), m_spread, m_histogram),
                            card("scatter", Text::tr("Used against asked"), m_compared, m_scatter)}),
                       2},
                      row({{m_words, 2}, m_finding, {m_count, 3}, m_widen}),
                      {m_table, 3}}));
}

ChoiceInput* Overview::chooser(const QString& name, const Text& label) const
{
    auto* input = named(new ChoiceInput, name, label);
    connect(input, &ChoiceInput::chosen, this, &Overview::showCharts);
    return input;
}

void Overview::offerColumns(ChoiceInput* input, QList<Ledger::Column> columns) const
{
    // Where none has data, the last stays, and its chart says so.
    const Ledger::Column last = columns.last();
    columns.removeIf([&](Ledger::Column column) { return !m_ledger->hasAny(column); });
    ChoiceInput::Choices choices;
    for (const Ledger::Column column : columns.isEmpty() ? QList{last} : columns) {
        choices.append({QString::number(column), Ledger::heading(column)});
    }
    // One name or one array makes a poor ranking.
    const auto telling = std::ranges::find_if(
        columns, [&](Ledger::Column column) { return !Ledger::isText(column) || m_ledger->textCount(column) > 1; });
    input->present(choices, QString::number(telling == columns.end() ? last : *telling));
}

void Overview::present(const std::shared_ptr<const Ledger>& ledger)
{
    using enum Ledger::Column;
    const auto former = std::exchange(m_ledger, ledger); // The table reads it until it is reset.
    m_ranges.clear();
    m_words->clear();
    m_finding->present(ChoiceInput::Choices{{{}, Text::tr("Any finding")}} + ledger->findings(), {});
    // Someone with many people's jobs looks for a person first.
    offerColumns(m_grouping, ledger->textCount(User) > 2 ? QList{User, Name, Array, Account, Id}
                                                         : QList{Name, Array, User, Account, Id});
    offerColumns(m_spread, {CpuShare, MemoryShare, TimeShare, GpuShare, PeakMemory, Elapsed});
    offerColumns(m_compared, {PeakMemory, BusyCores, Elapsed});
    m_rows = ledger->matching({});
    m_table->presentAnew(*ledger, m_rows);
    showSummary();
}

const Ledger::Rows& Overview::shownRows() const
{
    return m_table->jobs().rows();
}

ChartChoices Overview::choices() const
{
    return {columnIn(m_grouping), columnIn(m_spread), columnIn(m_compared),
            Text::joined({m_words->text().trimmed(),
                          m_finding->currentIndex() > 0 ? m_finding->currentText() : QString(), describeFilter()},
                         " · ")};
}

void Overview::narrowTo(const Ledger::Filter::Range& range)
{
    m_ranges.removeIf([&](const Ledger::Filter::Range& other) { return other.column == range.column; });
    m_ranges << range;
    if (range.column == columnIn(m_grouping)) {
        m_grouping->setCurrentIndex(m_grouping->findData(QString::number(Ledger::Id)));
    }
    applyFilter();
    if (m_rows.size() == 1) {
        emit jobChosen(m_rows.front());
    }
}

void Overview::applyFilter()
{
    m_rows = m_ledger->matching({m_words->text(), m_finding->currentData().toString(), m_ranges});
    m_table->jobs().present(*m_ledger, m_rows);
    showSummary();
}

Text Overview::describeFilter() const
{
    std::vector<Text> narrowing;
    for (const auto& [column, least, most] : m_ranges) {
        const Text what = Ledger::isText(column)
                              ? m_ledger->textAt(column, static_cast<int>(least)).simplified().left(30)
                              : Text::joined({Ledger::describe(column, least), Ledger::describe(column, most)}, " – ");
        narrowing.push_back(Text::tr("%1: %2").arg(Ledger::heading(column), what));
    }
    return Text::joined(narrowing, " · ");
}

void Overview::showSummary()
{
    const Totals totals = m_ledger->totals(m_rows);
    const std::vector<Text> sentences = totals.inWords();
    m_headline->say(sentences.empty() ? Text::tr("No job matches the filter.") : sentences.front());
    m_details->sayOrHide(Text::joined({sentences.begin() + (sentences.empty() ? 0 : 1), sentences.end()}));

    const bool isFiltered = !m_ranges.isEmpty() || !m_words->text().isEmpty() || m_finding->currentIndex() > 0;
    const Text count =
        isFiltered
            ? Text::tr("%1 of %2 shown").arg(Text::integer(std::ssize(m_rows)), Text::integer(m_ledger->jobs().size()))
            : Text::tr("Click a job, a bar or a dot to see more.");
    m_count->say(Text::joined({count, describeFilter()}, " · "));
    m_widen->setEnabled(isFiltered);

    m_units = totals.commonestFirst();
    ChoiceInput::Choices units;
    for (const Totals::InUnit& sums : std::as_const(m_units)) {
        units.append({sums.unit->id, sums.unit->name});
    }
    m_unit->present(units, m_unit->currentData().toString());
    m_unit->setVisible(units.size() > 1);
    m_chartNotes.first()->setVisible(units.size() <= 1);
    showCharts();
}

void Overview::showCharts()
{
    m_offenders->present(*m_ledger, m_rows, columnIn(m_grouping), m_units.value(m_unit->currentIndex()).unit);
    m_histogram->present(*m_ledger, m_rows, columnIn(m_spread));
    m_scatter->present(*m_ledger, m_rows, columnIn(m_compared));
    const std::array<const ChartView*, 3> charts{m_offenders, m_histogram, m_scatter};
    for (size_t place = 0; place < charts.size(); ++place) {
        m_chartNotes[static_cast<qsizetype>(place)]->say(charts[place]->summary());
    }
}

} // namespace bw::gui
