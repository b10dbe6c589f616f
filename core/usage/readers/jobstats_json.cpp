// SPDX-License-Identifier: GPL-3.0-or-later
#include "usage/cells.h"
#include "usage/readers/json.h"
#include "usage/readers/json_documents.h"

#include <zlib.h>

namespace bw {
namespace {

/// Empty where the data is damaged, or unpacks to more than any job's summary.
QByteArray gunzipped(QByteArray packed)
{
    constexpr qsizetype largestSummary = qsizetype{16} * 1024 * 1024;
    constexpr int gzipFormat = 16 + MAX_WBITS;
    z_stream stream{};
    if (inflateInit2(&stream, gzipFormat) != Z_OK) {
        return {};
    }
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray plain;
    int status = Z_OK;
    while (status == Z_OK && plain.size() < largestSummary) {
        plain.resize(std::max<qsizetype>(plain.size() * 2, 4096));
        stream.next_out = reinterpret_cast<Bytef*>(plain.data()) + stream.total_out;
        stream.avail_out = static_cast<uInt>(plain.size() - stream.total_out);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    plain.truncate(status == Z_STREAM_END ? static_cast<qsizetype>(stream.total_out) : 0);
    inflateEnd(&stream);
    return plain;
}

/// Any key can be missing, and a total over some of the nodes would mislead.
std::optional<double> totalOverNodes(const Json& nodes, std::string_view key)
{
    std::optional<double> total = 0;
    nodes.forEachMember([&](const QString&, const Json& node) {
        total = total && node[key].number() ? std::optional(*total + *node[key].number()) : std::nullopt;
    });
    return total;
}

void addGpusOf(const QString& host, const Json& node, QList<GpuUse>& gpus)
{
    QMap<QString, GpuUse> found;
    node["gpu_total_memory"].forEachMember(
        [&](const QString& name, const Json& value) { found[name].memoryTotal = measuredBytes(value.number()); });
    node["gpu_used_memory"].forEachMember(
        [&](const QString& name, const Json& value) { found[name].memoryUsed = measuredBytes(value.number()); });
    node["gpu_utilization"].forEachMember([&](const QString& name, const Json& value) {
        found[name].mean = value.number() ? std::optional(*value.number() / 100) : std::nullopt;
    });
    for (auto [name, gpu] : found.asKeyValueRange()) {
        gpu.node = host;
        gpu.name = name;
        gpus << gpu;
    }
}

std::optional<Job> jobstatsOf(const Json& document)
{
    const Json nodes = document["nodes"];
    if (!nodes.isObject() || !(document["total_time"].number() || document["gpus"].number())) {
        return {};
    }
    Job job{.nodes = Nodes(), .origin = Origin::Jobstats, .memoryCoversAllTasks = true};
    double largest = 0;
    job.changeDetail([&](Detail& detail) {
        nodes.forEachMember([&](const QString& host, const Json& node) {
            job.nodes = *job.nodes + Nodes(1);
            largest = std::max(largest, node["used_memory"].number().value_or(0));
            addGpusOf(host, node, detail.gpus);
            if (node["total_time"].number() && document["total_time"].number() > 0) {
                detail.meanBusyCpusByNode << *node["total_time"].number() / *document["total_time"].number();
            }
        });
    });
    const auto seconds = document["total_time"].number();
    const auto cpus = totalOverNodes(nodes, "cpus");
    const auto cpuSeconds = totalOverNodes(nodes, "total_time");
    job.elapsed = seconds > 0 && seconds < 1e12 ? asDuration(seconds) : std::nullopt;
    job.cpus = cpus > 0 ? std::optional(Cpus::roundedUp(*cpus)) : std::nullopt;
    job.cpuEfficiency =
        job.elapsed && job.cpus && cpuSeconds ? std::optional(*cpuSeconds / *seconds / *cpus) : std::nullopt;
    job.memoryUsed = measuredBytes(totalOverNodes(nodes, "used_memory"));
    job.memoryAllocated = allocatedMemory(totalOverNodes(nodes, "total_memory"));
    job.largestTaskOverMean = job.memoryUsed ? std::max(largest * job.nodes->real() / job.memoryUsed->real(), 1.0) : 1;
    job.gpus = document["gpus"].number() ? std::optional(Gpus::roundedUp(*document["gpus"].number())) : std::nullopt;
    job.nodes = job.nodes->isZero() ? std::nullopt : job.nodes;
    return job;
}

} // namespace

bool readJobstatsJson(const Json& document, Reading& reading)
{
    const auto job = jobstatsOf(document);
    if (job) {
        reading.add(*job);
    }
    return job.has_value();
}

std::optional<Job> jobstatsInComment(QStringView comment)
{
    if (!comment.startsWith(u"JS1:H4sI")) {
        return {};
    }
    thread_local simdjson::dom::parser parser;
    const QByteArray text = gunzipped(QByteArray::fromBase64(comment.sliced(4).toLatin1()));
    return jobstatsOf(parser.parse(text.constData(), text.size()));
}

} // namespace bw
