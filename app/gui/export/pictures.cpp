// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/export/pictures.h"

#include "base/files.h"
#include "gui/charts/chart_view.h"
#include "gui/common/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QSvgGenerator>

namespace bw::gui {
namespace {

QRect captionRect(const ChartView& chart)
{
    return QRect(0, 0, chart.width(),
                 chart.fontMetrics().boundingRect(0, 0, chart.width(), 0, Qt::TextWordWrap, chart.caption()).height()
                     + theme::gap / 2);
}

QSize sizeOf(const QList<ChartView*>& charts)
{
    QSize size;
    for (const ChartView* chart : charts) {
        size = {std::max(size.width(), chart->width()),
                std::max(size.height(), 0) + captionRect(*chart).height() + chart->height()};
    }
    return size + QSize(2 * theme::gap, 2 * theme::gap);
}

void paintCharts(const QList<ChartView*>& charts, QPaintDevice& device, bool isVector)
{
    QPainter painter(&device);
    painter.fillRect(QRect({}, sizeOf(charts)), QApplication::palette().base());
    painter.translate(theme::gap, theme::gap);
    for (ChartView* chart : charts) {
        painter.setFont(chart->font());
        painter.setPen(QApplication::palette().color(QPalette::Text));
        painter.drawText(captionRect(*chart), Qt::TextWordWrap, chart->caption());
        painter.translate(0, captionRect(*chart).height());
        chart->paintInto(painter, isVector);
        painter.translate(0, chart->height());
    }
}

} // namespace

QImage pictureOf(const QList<ChartView*>& charts)
{
    QImage image(sizeOf(charts) * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paintCharts(charts, image, false);
    return image;
}

Result<void> savePicture(const QList<ChartView*>& charts, const QString& path)
{
    QBuffer buffer;
    if (path.endsWith(u".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setTitle("Batchwright");
        svg.setResolution(charts.first()->logicalDpiX());
        svg.setSize(sizeOf(charts));
        svg.setViewBox(QRect({}, sizeOf(charts)));
        paintCharts(charts, svg, true);
    } else {
        pictureOf(charts).save(&buffer, "PNG");
    }
    return saveFile(path, buffer.data());
}

} // namespace bw::gui
