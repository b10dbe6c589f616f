// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/cost/node_picture.h"

#include "gui/common/theme.h"
#include "gui/common/translated.h"

#include <QPainter>

namespace bw::gui {
namespace {

constexpr int cellGap = 2;
constexpr int mostCells = 256;

/// Cores and GPUs are counted in cells; memory is one bar.
int cellsOf(const NodeShare& share)
{
    return share.resource == Resource::Memory || share.capacity > mostCells ? 1 : static_cast<int>(share.capacity);
}

int linesOf(const NodeShare& share)
{
    return (cellsOf(share) + 31) / 32;
}

} // namespace

QBrush hatchedBrush()
{
    QPixmap tile(8, 8);
    tile.fill(theme::tint(theme::waste(), 0.35));
    QPainter painter(&tile);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme::waste(), 2));
    for (const int offset : {-8, 0, 8}) {
        painter.drawLine(offset - 2, 10, offset + 10, -2);
    }
    return tile;
}

NodePicture::NodePicture()
{
    named(this, "nodePicture", Text::tr("One node: what is asked and what is charged"));
    keepCurrent(this, [this] { present(m_shares); });
}

void NodePicture::present(const QList<NodeShare>& shares)
{
    m_shares = shares;
    int height = fontMetrics().height();
    QStringList description;
    for (const NodeShare& share : shares) {
        height += fontMetrics().height() + cellGap + heightOf(share) + theme::gap;
        description << Text::tr("%1: %2").arg(share.label, share.caption).toString();
    }
    setFixedHeight(height);
    setAccessibleDescription(description.join(u'\n'));
    update();
}

int NodePicture::heightOf(const NodeShare& share) const
{
    const int lines = linesOf(share);
    return lines == 1 ? fontMetrics().height() : lines * (fontMetrics().height() * 2 / 3 + cellGap);
}

void NodePicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const int lineHeight = fontMetrics().height();
    int top = 0;
    for (const NodeShare& share : std::as_const(m_shares)) {
        const QRect caption(0, top, width(), lineHeight);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(caption, Qt::AlignLeft, share.label.toString());
        painter.setPen(theme::quietText());
        painter.drawText(caption, Qt::AlignRight, share.caption.toString());
        top += lineHeight + cellGap;
        paintShare(painter, share, QRectF(0, top, width(), heightOf(share)));
        top += heightOf(share) + theme::gap;
    }
    paintLegend(painter, top);
}

void NodePicture::paintShare(QPainter& painter, const NodeShare& share, const QRectF& area) const
{
    const int cells = cellsOf(share);
    const int lines = linesOf(share);
    const int perLine = (cells + lines - 1) / lines;
    const QSizeF pitch((area.width() + cellGap) / perLine, (area.height() + cellGap) / lines);
    const QList<std::pair<double, QBrush>> layers{{share.capacity, theme::tint(palette().color(QPalette::Text), 0.12)},
                                                  {share.charged, hatchedBrush()},
                                                  {share.asked, theme::used()}};
    for (int cell = 0; cell < cells; ++cell) {
        const int line = cell / perLine;
        const QRectF box(area.left() + (cell % perLine) * pitch.width(), area.top() + line * pitch.height(),
                         pitch.width() - cellGap, pitch.height() - cellGap);
        for (const auto& [amount, brush] : layers) {
            if (const double filled = std::min(amount / share.capacity * cells - cell, 1.0); filled > 1e-9) {
                painter.fillRect(QRectF(box.topLeft(), QSizeF(std::max(box.width() * filled, 2.0), box.height())),
                                 brush);
            }
        }
    }
}

void NodePicture::paintLegend(QPainter& painter, int top) const
{
    const int lineHeight = fontMetrics().height();
    const int swatch = lineHeight * 2 / 3;
    int left = 0;
    painter.setPen(theme::quietText());
    for (const auto& [brush, label] : {std::pair(QBrush(theme::used()), Text::tr("asked")),
                                       std::pair(hatchedBrush(), Text::tr("charged as well"))}) {
        painter.fillRect(left, top + (lineHeight - swatch) / 2, swatch, swatch, brush);
        left += swatch + theme::gap / 2;
        painter.drawText(QRect(left, top, width() - left, lineHeight), Qt::AlignVCenter, label.toString());
        left += fontMetrics().horizontalAdvance(label.toString()) + theme::margin;
    }
}

} // namespace bw::gui
