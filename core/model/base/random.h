#pragma once

#include <cstdint>
#include <utility>

namespace closeup {

/// The SplitMix64 finaliser: every bit of the input changes about half the bits of the output.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebULL;
    return bits ^ (bits >> 31U);
}

constexpr std::uint64_t combineHash(std::uint64_t hash, std::uint64_t value) {
    return mixBits(hash * 0x9e3779b97f4a7c15ULL + mixBits(value + 1));
}

/// Seeded random numbers. The standard library's distributions and shuffle differ between implementations, and a
/// scenario must give the same result everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(mixBits(seed)) {}

    std::uint64_t next() { return mixBits(state_ += 0x9e3779b97f4a7c15ULL); }
    /// From 0 up to, but not including, `bound`.
    std::uint64_t below(std::uint64_t bound) { return next() % bound; }
    /// From 0 up to, but not including, 1.
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

    template <class Sequence>
    void shuffle(Sequence& items) {
        for (std::uint64_t count = items.size(); count > 1; --count)
            std::swap(items.begin()[count - 1], items.begin()[below(count)]);
    }

private:
    std::uint64_t state_;
};

} // namespace closeup
