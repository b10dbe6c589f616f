// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findings/finding.h"

#include <QListWidget>

namespace bw::gui {

/// Each finding with its icon, line, title and message.
class FindingsList : public QListWidget
{
    Q_OBJECT
public:
    FindingsList();
    void present(const QList<Finding>& findings, const Text& whenEmpty);
    const Finding* currentFinding() const;
    /// Selects the gravest finding on this line, if it has one, without a signal.
    void follow(int line);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fill();

    QList<Finding> m_findings;
    Text m_whenEmpty;
};

} // namespace bw::gui
