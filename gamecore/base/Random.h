#pragma once

#include <cstdint>

namespace brickloop {

/// SplitMix64. The standard distributions differ between libraries, which would break replays.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) : m_state(seed) {}

    std::uint64_t bits()
    {
        m_state += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }
    /// Uniform in [0, 1).
    double fraction() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

    double between(double low, double high) { return low + (high - low) * fraction(); }
    int below(int count) { return static_cast<int>(fraction() * count); }
    std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

} // namespace brickloop
