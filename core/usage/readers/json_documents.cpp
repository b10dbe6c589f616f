// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/readers/json_documents.h"

#include "base/files.h"
#include "usage/reader.h"
#include "usage/readers/json.h"

namespace bw {
namespace {

/// Finds whole JSON documents among the lines, and hands each to the reader that knows it.
class JsonReader : public LineReader
{
public:
    using LineReader::LineReader;

    bool read(QStringView line) override
    {
        line = line.trimmed();
        if (line.isEmpty()) {
            return m_depth > 0;
        }
        // A log may open a brace and go on with something else.
        const bool canContinue = QStringView(u"\"{}[],-0123456789").contains(line.front()) || line.startsWith(u"null")
                                 || line.startsWith(u"NaN");
        if (m_depth > 0 && !canContinue) {
            finish();
        }
        if (m_depth == 0 && line != u"{" && !(line.startsWith(u'{') && line.sliced(1).trimmed().startsWith(u'"'))) {
            return false;
        }
        m_firstLine = m_depth == 0 ? reading.line : m_firstLine;
        const qsizetype length = lengthToEnd(line);
        if (inMebibytes(Bytes(m_text.size())) <= largestDocument.real()) {
            m_text += line.first(length).toUtf8();
        }
        if (m_depth == 0) {
            parse();
        }
        return true;
    }

    void finish() override
    {
        if (std::exchange(m_depth, 0) > 0) {
            parse();
        }
    }

private:
    /// A prompt may follow on the same line.
    qsizetype lengthToEnd(QStringView line)
    {
        bool isInString = false;
        for (qsizetype i = 0; i < line.size(); ++i) {
            const char16_t c = line[i].unicode();
            if (c == u'"') {
                isInString = !isInString;
            } else if (c == u'\\') {
                ++i;
            } else if ((c == u'{' || c == u'}') && !isInString) {
                m_depth += c == u'{' ? 1 : -1;
                if (m_depth == 0) {
                    return i + 1;
                }
            }
        }
        return line.size();
    }

    void parse()
    {
        QByteArray text = std::exchange(m_text, {});
        if (inMebibytes(Bytes(text.size())) > largestDocument.real()) {
            reading.usage.notices << whyJsonIsTooLarge();
            return;
        }
        auto parsed = m_parser.parse(text.constData(), text.size());
        if (parsed.error() != simdjson::SUCCESS) {
            // Python writes a missing sample as NaN.
            text.replace("NaN", "null");
            parsed = m_parser.parse(text.constData(), text.size());
        }
        const Json document(parsed);
        if (parsed.error() == simdjson::MEMALLOC || parsed.error() == simdjson::DEPTH_ERROR) {
            reading.hint = parsed.error() == simdjson::MEMALLOC
                               ? lackOfMemory()
                               : Text::tr("This JSON is nested too deeply to be job data.");
        } else if (parsed.error() != simdjson::SUCCESS) {
            reading.hint = Text::tr("The JSON that starts on line %1 is cut short or damaged. Export it again.")
                               .arg(QString::number(m_firstLine));
        } else if (!readSacctJson(document, reading) && !readJobstatsJson(document, reading)
                   && !readPortalGraph(document, reading) && !readPrometheusReply(document, reading)) {
            reading.hint = Text::tr("This JSON is not from sacct, jobstats, Prometheus or a portal's graph, which are "
                                    "the kinds that Batchwright reads.");
        }
    }

    simdjson::dom::parser m_parser;
    QByteArray m_text;
    qint64 m_depth = 0;
    qint64 m_firstLine = 0;
};

} // namespace

std::unique_ptr<LineReader> jsonReader(Reading& reading)
{
    return std::make_unique<JsonReader>(reading);
}

} // namespace bw
