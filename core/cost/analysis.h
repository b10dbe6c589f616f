// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cost/charge.h"
#include "script/script.h"

namespace bw {

/// A script, read and priced at one site. Everything that is shown derives from this.
struct Analysis {
    ProfilePointer profile;
    Script script;
    QList<Quote> parts; ///< One for each component.
    Quote total;
};

Analysis analyse(const QByteArray& bytes, const ProfilePointer& profile);

} // namespace bw
