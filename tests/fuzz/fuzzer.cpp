// SPDX-License-Identifier: GPL-3.0-or-later
// libFuzzer's entry point. tests/fuzz/run builds and runs it.
#include "fuzz/targets.h"

#include <QtGlobal>

#include <cstdint>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size);

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size)
{
    static const QString target = qEnvironmentVariable("BATCHWRIGHT_FUZZ_TARGET");
    const QString fault =
        bw::test::faultWith(target, {reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    if (!fault.isEmpty()) {
        qFatal("%s", qPrintable(fault));
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
