// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <QAbstractButton>

namespace bw::gui {

/// One choice among several, with a picture, a name and a sentence.
class TypeCard : public QAbstractButton
{
public:
    TypeCard(const QString& key, const Text& name, const Text& description);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace bw::gui
