// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "base/text.h"

#include <tl/expected.hpp>

namespace bw {

/// A value, or the reason for its absence in words for the user.
template <typename Value>
using Result = tl::expected<Value, Text>;

inline tl::unexpected<Text> failure(Text reason)
{
    return tl::unexpected<Text>(std::move(reason));
}

/// Empty where all went well.
inline Text problemOf(const Result<void>& outcome)
{
    return outcome ? Text() : outcome.error();
}

} // namespace bw
