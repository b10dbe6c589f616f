// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <string>

namespace bw::cli {

/// Rows whose columns are lined up when printed. Parts of a long table can be filled side by side.
class Table
{
public:
    void add(const Text& cell);
    void add(const QString& cell);
    void endRow();
    /// Adds to the comma-separated list that ends a finished row, unless it is there already. Rows come in order.
    void addToList(qsizetype row, const QString& item) { m_additions.emplace_back(row, item); }

    /// As one table, in this order.
    static void print(const QList<Table>& parts);

private:
    QByteArray linedUp(const QList<qsizetype>& widths) const;

    QString m_text; ///< Kept for its memory.
    std::vector<std::pair<qsizetype, QString>> m_additions;
    std::string m_rows; ///< A tab ends each cell.
    std::vector<quint8> m_cellWidths;
    std::vector<qsizetype> m_widths;
    size_t m_column = 0;
};

} // namespace bw::cli
