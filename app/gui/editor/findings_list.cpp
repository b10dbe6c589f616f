// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/editor/findings_list.h"

#include "gui/common/theme.h"
#include "gui/common/translated.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace bw::gui {
namespace {

constexpr int findingMessageRole = Qt::UserRole;
constexpr int findingPadding = 5;
constexpr int findingIndent = 28;
/// The margin marks them all; a list of more is no use, and slow to lay out at each keystroke.
constexpr qsizetype mostListed = 100;

class FindingDelegate : public QStyledItemDelegate
{
public:
    explicit FindingDelegate(QListWidget* list)
        : QStyledItemDelegate(list)
        , m_list(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room(0, 0, m_list->viewport()->width() - findingIndent - findingPadding, 0);
        const int message =
            option.fontMetrics.boundingRect(room, Qt::TextWordWrap, index.data(findingMessageRole).toString()).height();
        return {room.width(), option.fontMetrics.height() + message + 2 * findingPadding + 2};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, theme::tint(theme::used(), m_list->hasFocus() ? 0.24 : 0.1));
        }
        const int lineHeight = option.fontMetrics.height();
        const QRect text = option.rect.adjusted(findingIndent, findingPadding, -findingPadding, 0);
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, option.rect.left() + findingPadding + 1, text.top(), 16, lineHeight);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(text.adjusted(0, lineHeight + 2, 0, 0), Qt::TextWordWrap,
                          index.data(findingMessageRole).toString());
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        painter->drawText(text, 0,
                          QFontMetrics(bold).elidedText(index.data().toString(), Qt::ElideRight, text.width()));
        painter->restore();
    }

private:
    QListWidget* m_list;
};

} // namespace

FindingsList::FindingsList()
{
    named(this, "findings", Text::tr("Findings"));
    setItemDelegate(new FindingDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepCurrent(this, [this] { fill(); });
}

void FindingsList::present(const QList<Finding>& findings, const Text& whenEmpty)
{
    m_findings = findings;
    std::stable_sort(m_findings.begin(), m_findings.end(),
                     [](const Finding& a, const Finding& b) { return a.severity > b.severity; });
    m_findings.resize(std::min(m_findings.size(), mostListed));
    m_whenEmpty = whenEmpty;
    fill();
}

const Finding* FindingsList::currentFinding() const
{
    return currentRow() >= 0 && currentRow() < m_findings.size() ? &m_findings[currentRow()] : nullptr;
}

void FindingsList::follow(int line)
{
    const auto found = std::ranges::find(std::as_const(m_findings), line, &Finding::line);
    if (found != m_findings.cend() && (currentFinding() == nullptr || currentFinding()->line != line)) {
        const QSignalBlocker blocker(this);
        setCurrentRow(static_cast<int>(found - m_findings.cbegin()));
    }
}

void FindingsList::fill()
{
    // Rows are reused, so that typing keeps the place in the list and does not move the editor's cursor.
    const QSignalBlocker blocker(this);
    while (count() > m_findings.size()) {
        delete takeItem(count() - 1);
    }
    for (int row = 0; row < m_findings.size(); ++row) {
        const Finding& finding = m_findings[row];
        QListWidgetItem* entry = row < count() ? item(row) : new QListWidgetItem(this);
        const QString title = Text::tr("Line %1: %2").arg(QString::number(finding.line), finding.title).toString();
        const QString message = finding.message.toString();
        const QString spoken = nameOf(finding.severity).toString() + ". " + title + ". " + message;
        if (entry->data(Qt::AccessibleTextRole).toString() != spoken) {
            entry->setText(title);
            entry->setIcon(theme::iconOf(finding.severity));
            entry->setData(findingMessageRole, message);
            entry->setData(Qt::AccessibleTextRole, spoken);
            entry->setToolTip(finding.id);
            scheduleDelayedItemsLayout();
        }
    }
    if (currentRow() < 0) {
        setCurrentRow(0);
    }
    viewport()->update();
}

void FindingsList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (m_findings.isEmpty()) {
        QPainter painter(viewport());
        painter.setPen(theme::quietText());
        painter.drawText(viewport()->rect().adjusted(theme::gap, 0, -theme::gap, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_whenEmpty.toString());
    }
}

} // namespace bw::gui
