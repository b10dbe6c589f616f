// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/sites/compare_dialog.h"

#include "gui/common/panels.h"
#include "gui/common/theme.h"
#include "profile/library.h"

#include <QTreeWidget>

namespace bw::gui {

CompareDialog::CompareDialog(const Analysis& script, QWidget* parent)
    : Dialog(Text::tr("Compare GPUs and clusters"), nullptr, {72, 36}, parent)
    , m_rows(alternativesTo(script, allProfiles()))
{
    auto* table = named(new QTreeWidget, "alternatives", Text::tr("Compare GPUs and clusters"));
    table->setRootIsDecorated(false);
    table->setAlternatingRowColors(true);
    table->setHeaderLabels({Text::tr("Cluster").toString(), Text::tr("GPU").toString(),
                            Text::tr("Does it fit?").toString(), Text::tr("Held").toString(),
                            Text::tr("Charged, at most").toString()});
    for (const Alternative& row : std::as_const(m_rows)) {
        const bool fits = row.obstacle.isEmpty();
        const Text fit = !fits ? Text::tr("No") : row.isCurrent ? Text::tr("As it is now") : Text::tr("Yes");
        auto* item = new QTreeWidgetItem(table, {row.destination.profile->name.toString(), row.describeGpu().toString(),
                                                 fit.toString(), (fits ? row.describeHeld() : Text()).toString(),
                                                 (fits ? row.describeCharge() : Text()).toString()});
        item->setIcon(2, theme::icon(fits ? "good" : "error"));
        QFont face = font();
        face.setBold(row.isCurrent);
        for (int column = 0; column < table->columnCount(); ++column) {
            item->setFont(column, face);
        }
    }
    table->setColumnHidden(1, !script.total.request.wantsGpus());
    for (int column = 0; column + 1 < table->columnCount(); ++column) {
        table->resizeColumnToContents(column);
        table->setColumnWidth(column, table->columnWidth(column) + fontMetrics().height());
    }
    auto* detail = new Label;
    detail->setObjectName("alternativeDetail");
    keepSize(detail, &QWidget::setMinimumHeight, 3);
    detail->setAlignment(Qt::AlignTop);
    const auto current = [this, table]() -> const Alternative& { return m_rows.at(table->currentIndex().row()); };
    QPushButton* use = button("useAlternative", Text::tr("Use this one…"), [=, this] {
        accept();
        emit chosen(current().destination);
    });
    connect(table, &QTreeWidget::itemActivated, use, &QPushButton::click);
    connect(table, &QTreeWidget::currentItemChanged, this, [=] {
        detail->say(current().describeWhy());
        use->setEnabled(current().obstacle.isEmpty() && !current().isCurrent);
    });
    setContent(column({new Label(Text::tr("The same cores, memory and time limit everywhere. A faster GPU may end "
                                          "sooner, and a smaller one may not hold your data."),
                                 Label::Role::Hint),
                       {table, 1},
                       detail}),
               {use});
    table->setCurrentItem(table->topLevelItem(
        static_cast<int>(std::ranges::max_element(m_rows, {}, &Alternative::isCurrent) - m_rows.begin())));
}

} // namespace bw::gui
