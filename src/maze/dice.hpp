#pragma once

#include <cstdint>
#include <random>

namespace turtlemaze {

/// Random choices that are the same everywhere for one seed. The standard fixes what its engines
/// produce but not what its distributions make of that, so those are not used.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_engine(seed) {}

    /// One of 0 to `count` - 1.
    int below(std::size_t count) { return static_cast<int>(m_engine() % count); }

    /// True with a `probability` from 0 to 1.
    bool chance(double probability) {
        return static_cast<double>(m_engine() >> 11U) < probability * 0x1p53;
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace turtlemaze
