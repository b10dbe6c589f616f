// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "explain/cost_story.h"

#include <QWidget>

namespace bw::gui {

/// One node, with what the job asks for solid and what it is charged for hatched.
class NodePicture : public QWidget
{
    Q_OBJECT
public:
    NodePicture();
    void present(const QList<NodeShare>& shares);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int heightOf(const NodeShare& share) const;
    void paintShare(QPainter& painter, const NodeShare& share, const QRectF& area) const;
    void paintLegend(QPainter& painter, int top) const;

    QList<NodeShare> m_shares;
};

/// The fill of waste, and of what is charged but not asked. The hatching tells it apart without colour.
QBrush hatchedBrush();

} // namespace bw::gui
