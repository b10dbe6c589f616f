// SPDX-License-Identifier: GPL-3.0-or-later
#include "gui/common/file_dialog.h"

#include "base/text.h"

#include <QFileDialog>

namespace bw::gui {

QString askWhereToSave(QWidget* parent, const QString& name, const QStringList& suffixes)
{
    QFileDialog dialog(parent, Text::tr("Export").toString());
    QStringList filters;
    std::ranges::transform(suffixes, std::back_inserter(filters),
                           [](const QString& suffix) { return suffix.toUpper() + " (*." + suffix + u')'; });
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(suffixes.first());
    dialog.selectFile(name + u'.' + suffixes.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(suffixes.value(filters.indexOf(filter))); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace bw::gui
