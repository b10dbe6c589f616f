// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/review/runs_card.h"

#include "gui/charts/ledger_charts.h"
#include "gui/charts/speed_up_chart.h"
#include "gui/common/panels.h"
#include "gui/common/theme.h"

namespace bw::gui {

RunsCard::RunsCard()
    : m_speedUp(new SpeedUpChart)
{
    const auto sized = [](ChartView* chart, const QString& name, int lines) {
        chart->setObjectName(name);
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        keepSize(chart, &QWidget::setFixedHeight, lines);
        return chart;
    };
    QBoxLayout* both = row({});
    for (const QString name : {"memorySpread", "timeSpread"}) {
        const auto& [chart, caption] = m_histograms.emplace_back(new HistogramChart, new Label({}, Label::Role::Hint));
        both->addLayout(column({caption, sized(chart, name, 7)}), 1);
    }
    m_note->setObjectName("spreadInWords");
    QBoxLayout* content =
        column({m_title, m_note, sized(m_speedUp, "speedUp", 16), m_spread = holding(both)}, theme::gap + 2);
    content->setSpacing(2);
    setLayout(content);
}

void RunsCard::present(const QList<Job>& runs, const ProfilePointer& profile)
{
    const auto scaling = runs.size() > 1 ? scalingIn(pointersTo(runs), *profile) : std::nullopt;
    const Text spread = scaling ? Text() : describeSpread(runs);
    setVisible(scaling || !spread.isEmpty());
    m_speedUp->setVisible(scaling.has_value());
    m_spread->setVisible(!scaling);
    if (scaling) {
        m_speedUp->present(*scaling);
        m_title->say(Text::tr("Speed-up, by the number of cores"));
        m_note->say(m_speedUp->summary());
    } else if (!spread.isEmpty()) {
        const Ledger ledger(runs, Rules{profile});
        m_title->say(Text::tr("%Ln run(s) together:", nullptr, runs.size()));
        m_note->say(spread);
        for (const auto& [chart, caption] : std::as_const(m_histograms)) {
            const Ledger::Column figure = chart == m_histograms.first().first ? Ledger::PeakMemory : Ledger::Elapsed;
            chart->present(ledger, ledger.matching({}), figure);
            caption->say(Text::joined(
                {Text::tr("Number of jobs, by: %1").arg(Ledger::heading(figure)), chart->summary()}, " · "));
        }
    }
}

} // namespace bw::gui
