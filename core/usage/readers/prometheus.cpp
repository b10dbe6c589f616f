// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/cells.h"
#include "usage/readers/exporters.h"
#include "usage/readers/json.h"
#include "usage/readers/json_documents.h"

#include <charconv>

namespace bw {
namespace {

/// A time and its value as text, which may be NaN or an infinity.
void addPrometheusSample(const Json& pair, Samples& samples)
{
    const std::string_view text = pair.second().bytes();
    double value = -1;
    std::from_chars(text.data(), text.data() + text.size(), value);
    if (const auto time = pair.first().number(); time && time < 1e11 && value >= 0 && value < 1e24) {
        samples.push_back({*time, value});
    }
}

/// What an exporter itself prints: a line for each series, and perhaps several scrapes.
class ExpositionReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
        line = line.trimmed();
        if (!isFromKnownExporter(line)) {
            return false;
        }
        const qsizetype end = std::max(line.lastIndexOf(u'}') + 1, line.indexOf(u' '));
        const Cells figures = wordsOf(line.sliced(std::max<qsizetype>(end, 0)));
        if (end <= 0 || figures.empty() || figures.size() > 2) {
            return false;
        }
        if (const auto value = decimalIn(figures.front())) {
            Samples& samples = m_samples[line.first(end).toString()];
            m_hasClock = figures.size() == 2;
            samples.push_back(
                {m_hasClock ? momentIn(figures.back()).certain().value_or(0) : static_cast<double>(samples.size()),
                 *value});
        } else if (!figures.front().contains(u"NaN") && !figures.front().contains(u"Inf")) {
            reading.leaveOut(line);
        }
        return true;
    }

    void finish() override
    {
        SeriesBook book;
        for (const auto [name, samples] : m_samples.asKeyValueRange()) {
            addLabelledSeries(labelsIn(name), samples, m_hasClock ? Clock::Epoch : Clock::SampleCount, book, reading);
        }
        book.handOver(reading);
    }

private:
    QMap<QString, Samples> m_samples;
    bool m_hasClock = false;
};

} // namespace

bool readPrometheusReply(const Json& document, Reading& reading)
{
    if (!document["errorType"].bytes().empty()) {
        reading.hint = Text::tr("Prometheus answered with an error: %1").arg(document["error"].text().left(200));
        return true;
    }
    const Json results = document["data"]["result"];
    if (!results.isArray()) {
        return false;
    }
    reading.hint =
        Text::tr("This reply from Prometheus holds no samples of a job. Check the job's number and the time range.");
    SeriesBook book;
    results.forEach([&](const Json& result) {
        Labels labels;
        Samples samples;
        result["metric"].forEachMember([&](const QString& name, const Json& value) { labels[name] = value.text(); });
        result["values"].forEach([&](const Json& pair) { addPrometheusSample(pair, samples); });
        addPrometheusSample(result["value"], samples);
        addLabelledSeries(labels, samples, Clock::Epoch, book, reading);
    });
    book.handOver(reading);
    return true;
}

std::unique_ptr<LineReader> expositionReader(Reading& reading)
{
    return std::make_unique<ExpositionReader>(reading);
}

} // namespace bw
