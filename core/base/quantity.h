// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <compare>

namespace bw {

/// A whole amount of one kind of thing. Arithmetic saturates, so an absurd request never wraps into a plausible one.
template <typename Tag>
class Quantity
{
public:
    static constexpr qint64 ceiling = qint64{1} << 60;

    constexpr Quantity() = default;
    constexpr explicit Quantity(qint64 value)
        : m_value(std::clamp(value, -ceiling, ceiling))
    {
    }

    static Quantity roundedUp(double value) { return fromWhole(std::ceil(value - tolerance)); }
    static Quantity roundedDown(double value) { return fromWhole(std::floor(value + tolerance)); }

    constexpr qint64 value() const { return m_value; }
    constexpr double real() const { return static_cast<double>(m_value); }
    constexpr bool isZero() const { return m_value == 0; }

    constexpr auto operator<=>(const Quantity&) const = default;
    constexpr Quantity operator+(Quantity other) const { return Quantity(m_value + other.m_value); }
    constexpr Quantity operator-(Quantity other) const { return Quantity(m_value - other.m_value); }
    constexpr double operator/(Quantity other) const { return real() / other.real(); }
    constexpr Quantity operator*(qint64 factor) const
    {
        return Quantity(factor > 0 && m_value > ceiling / factor ? ceiling : m_value * factor);
    }

    /// So much for each of these: `perNode.times(nodes)`.
    template <typename Other>
    constexpr Quantity times(Quantity<Other> count) const
    {
        return *this * count.value();
    }

    /// The share of each of these, rounded up: `total.per(nodes)`.
    template <typename Other>
    constexpr Quantity per(Quantity<Other> count) const
    {
        const qint64 parts = std::max<qint64>(count.value(), 1);
        return Quantity((m_value + parts - 1) / parts);
    }

private:
    // 60 × 1.2 must round up to 72, whichever side of it the double falls.
    static constexpr double tolerance = 1e-6;

    static Quantity fromWhole(double value)
    {
        return Quantity(static_cast<qint64>(std::clamp(value, 0.0, static_cast<double>(ceiling))));
    }

    qint64 m_value = 0;
};

using Memory = Quantity<struct MemoryTag>; ///< In MiB, as Slurm allocates it.
using Bytes = Quantity<struct BytesTag>;   ///< Memory as it is measured.
using Cpus = Quantity<struct CpusTag>;     ///< What Slurm counts: cores or hardware threads, by site.
using Cores = Quantity<struct CoresTag>;   ///< Physical cores.
using Gpus = Quantity<struct GpusTag>;
using Nodes = Quantity<struct NodesTag>;
using Tasks = Quantity<struct TasksTag>;
using Duration = std::chrono::seconds;

constexpr Memory gibibytes(qint64 count)
{
    return Memory(1024) * count;
}
constexpr double inMebibytes(Bytes bytes)
{
    return bytes.real() / (1024.0 * 1024.0);
}
constexpr double inHours(Duration duration)
{
    return std::chrono::duration<double, std::ratio<3600>>(duration).count();
}
constexpr double inSeconds(Duration duration)
{
    return static_cast<double>(duration.count());
}
constexpr qint64 inMinutes(Duration duration)
{
    return std::chrono::ceil<std::chrono::minutes>(duration).count();
}

} // namespace bw
