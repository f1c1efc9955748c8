#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace oddscope {

/// Seeded random numbers (SplitMix64). The standard distributions differ between libraries; these do not.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31U);
    }
    /// In [0, 1).
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    /// In [0, bound).
    int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
    bool chance(double probability) { return uniform() < probability; }
    /// An index drawn in proportion to `weights`, of which one at least must be positive.
    int weighted(std::span<const double> weights);

    template <typename T>
    void shuffle(std::vector<T>& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace oddscope
