// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "usage/line_reader.h"

namespace bw {

class Json;

// Each reads a document of its own kind, and answers false for any other.
bool readSacctJson(const Json& document, Reading& reading);
bool readJobstatsJson(const Json& document, Reading& reading);
bool readPortalGraph(const Json& document, Reading& reading);
bool readPrometheusReply(const Json& document, Reading& reading);

/// "JS1:" and the packed JSON of jobstats. Sites keep other things in the same field.
std::optional<Job> jobstatsInComment(QStringView comment);

} // namespace bw
