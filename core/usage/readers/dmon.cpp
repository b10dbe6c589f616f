// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/readers/series_table.h"

namespace bw {
namespace {

/// nvidia-smi dmon and dcgmi dmon, whose columns vary and are read by name.
class DmonReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
        const bool mayBeHeader =
            line.contains(u"gpu", Qt::CaseInsensitive) || line.contains(u"Entity", Qt::CaseInsensitive);
        if (!m_table && !mayBeHeader) {
            return false;
        }
        Cells words = wordsOf(withoutMargin(line));
        if (words.empty() || (mayBeHeader && readHeader(words))) {
            return !words.empty();
        }
        // dcgmi starts its rows with "GPU 0" or "GPU-I 21".
        if (words.size() > 1 && words.front().startsWith(u"GPU", Qt::CaseInsensitive)) {
            words.erase(words.begin());
        }
        if (!m_table || !isDigit(words.front().front()) || std::ssize(words) * 2 < m_table->names().size()) {
            return false;
        }
        QString date = words.front().toString();
        if (m_table->names().first() == u"date" && wholeIn(date) && date.size() == 8) {
            words.front() = date.insert(6, u'-').insert(4, u'-');
        }
        if (!m_table->add(words)) {
            reading.leaveOut(line);
        }
        return true;
    }

    void finish() override
    {
        if (m_table) {
            m_table->handOver(reading);
        }
    }

private:
    bool readHeader(const Cells& words)
    {
        // "mem" is how busy the memory is, and not how full.
        static const QHash<QString, QString> ourNames{{"date", "date"},
                                                      {"time", "time"},
                                                      {"gpu", "gpu"},
                                                      {"entity", "gpu"},
                                                      {"sm", "gpu_percent"},
                                                      {"fb", "gpu_memory_mib"},
                                                      {"pwr", "gpu_power_watts"},
                                                      {"gputl", "gpu_percent"},
                                                      {"gract", "gpu_fraction"},
                                                      {"smact", "gpu_fraction"},
                                                      {"fbusd", "gpu_memory_mib"},
                                                      {"fbttl", "gpu_memory_total_mib"},
                                                      {"power", "gpu_power_watts"}};
        QStringList names;
        for (const QStringView word : words) {
            const QString name = ourNames.value(word.toString().toLower());
            const bool repeatsUse = (name == u"gpu_percent" || name == u"gpu_fraction")
                                    && (names.contains("gpu_percent") || names.contains("gpu_fraction"));
            names << (repeatsUse ? QString() : name);
        }
        const bool startsAsDmon = names.first() == u"gpu" || names.first() == u"date" || names.first() == u"time";
        if (!startsAsDmon || !names.contains("gpu") || names.filter("gpu_").isEmpty()
            || std::ranges::any_of(words, [](QStringView word) { return isDigit(word.front()); })) {
            return false;
        }
        if (!m_table || m_table->names() != names) {
            finish();
            m_table.emplace(names);
        }
        return true;
    }

    std::optional<SeriesTable> m_table;
};

} // namespace

std::unique_ptr<LineReader> dmonReader(Reading& reading)
{
    return std::make_unique<DmonReader>(reading);
}

} // namespace bw
