// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/cells.h"
#include "usage/line_reader.h"

#include <QRegularExpression>

namespace bw {
namespace {

/// IDRIS's idracct, plain or as a summary. It is read by its words, since a copy from a web page loses its lines.
/// The percentage that it prints can be wrong, and is not read.
class IdracctReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
        constexpr qsizetype longestReport = 4'000'000;
        const bool starts =
            line.contains(u"PROJET ") || line.contains(u"h.cpu") || line.contains(u"h.gpu") || line.contains(u"(du ");
        if ((starts || !m_text.isEmpty()) && m_text.size() + line.size() < longestReport) {
            m_text.append(line).append(u' ');
        }
        return false;
    }

    void finish() override
    {
        static const QRegularExpression entry(
            QString(
                R"(PROJET (?<project>\S+) SUR)"
                R"(|(?:(?<owner>\w+) )??(?<type>[A-Z]\w*) (?:\(du )?(?<from>DATE) (?:au )?(?<until>DATE)(?:\) Allocation ?:)? (?<hours>NUMBER) h\.[cg]pu)"
                R"((?: (?<spent>NUMBER) \d+ (?<repaid>NUMBER|-))?)"
                R"(|Totaux (?<total>NUMBER) \d+ (?<refund>NUMBER|-))"
                R"(|(?<![\w.-])(?<login>[a-z]\w*) (?:\D\S* ){1,4}?(?<used>\d+[.,]\d\d) (?<jobs>\d+) (?:NUMBER|-))")
                .replace("DATE", R"([\d/-]{10})")
                .replace("NUMBER", R"(\d+(?:[.,]\d+)?)"));
        static const QRegularExpression rules(R"([-=#]{4,}|[;"%]| > |Nb travaux)");
        QString project;
        Budget* open = nullptr;
        for (const auto& match : entry.globalMatch(m_text.replace(rules, " ").simplified())) {
            const auto text = [&](const char* name) { return match.captured(QString(name)); };
            const auto number = [&](const char* name) { return decimalIn(text(name)).value_or(0); };
            const bool isSummary = !text("spent").isEmpty();
            project = text("project").isEmpty() ? project : text("project");
            if (!text("type").isEmpty()) {
                Budget& budget = reading.usage.budgets.emplace_back(
                    Budget{isSummary ? text("owner") : project, text("type"), dateIn(text("from")),
                           dateIn(text("until")), number("hours"), number("spent"), number("repaid")});
                open = isSummary ? nullptr : &budget;
            } else if (open != nullptr && !text("login").isEmpty()) {
                open->members.append({text("login"), number("used"), wholeIn(text("jobs")).value_or(0)});
                open->used += number("used");
            } else if (open != nullptr && !text("total").isEmpty()) {
                open->used = number("total");
                std::exchange(open, nullptr)->refunded = number("refund");
            }
        }
        if (open != nullptr) {
            reading.usage.notices << Text::tr("The %1 hours are cut off before their total, and were left out.")
                                         .arg(reading.usage.budgets.takeLast().hourType);
        }
    }

private:
    static QDate dateIn(QString text)
    {
        text.replace(u'/', u'-');
        return QDate::fromString(text, text.indexOf(u'-') == 4 ? "yyyy-MM-dd" : "dd-MM-yyyy");
    }

    QString m_text;
};

} // namespace

std::unique_ptr<LineReader> idracctReader(Reading& reading)
{
    return std::make_unique<IdracctReader>(reading);
}

} // namespace bw
