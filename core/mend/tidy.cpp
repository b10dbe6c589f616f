// SPDX-License-Identifier: GPL-3.0-or-later
#include "mend/tidy.h"

namespace bw {

Memory tidyMemory(Memory memory)
{
    for (Memory step = gibibytes(1); step > Memory(1); step = Memory(step.value() / 2)) {
        if (const Memory rounded = memory.per(step).times(step); rounded.real() <= memory.real() * 1.1) {
            return rounded;
        }
    }
    return memory;
}

Duration tidyTime(double seconds)
{
    const double hours = seconds / 3600;
    const Duration step = std::chrono::minutes(hours <= 1 ? 5 : hours <= 6 ? 15 : hours <= 24 ? 30 : 60);
    return step * std::max<qint64>(1, static_cast<qint64>(std::ceil(seconds / inSeconds(step) - 1e-9)));
}

} // namespace bw
