#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>
#include <vector>

// Wide vectors are only passed between functions that are inlined into one, so their calling convention is moot.
#pragma GCC diagnostic ignored "-Wpsabi"

/// The kernels are written once, for a type V that is a float or a vector of floats. Lanes never mix, so every width
/// gives the same bits.
namespace closeup::fluid {

/// Ports and senders are stored in slices of this many.
constexpr std::uint32_t laneCount = 8;

using Float4 = float __attribute__((vector_size(16)));
using Float8 = float __attribute__((vector_size(32)));
using Int4 = std::int32_t __attribute__((vector_size(16)));
using Int8 = std::int32_t __attribute__((vector_size(32)));

template <class V>
constexpr std::uint32_t widthOf = sizeof(V) / sizeof(std::uint32_t);
template <class V>
using IntOf = std::conditional_t<widthOf<V> == 1, std::int32_t, std::conditional_t<widthOf<V> == 4, Int4, Int8>>;

template <class Value>
struct CacheLineAllocator {
    using value_type = Value;
    static constexpr std::align_val_t alignment{64};

    CacheLineAllocator() = default;
    template <class Other>
    explicit CacheLineAllocator(const CacheLineAllocator<Other>&) {}
    Value* allocate(std::size_t count) { return static_cast<Value*>(operator new(count * sizeof(Value), alignment)); }
    void deallocate(Value* values, std::size_t) { operator delete(values, alignment); }
    bool operator==(const CacheLineAllocator&) const = default;
};

using Floats = std::vector<float, CacheLineAllocator<float>>;
using Words = std::vector<std::uint32_t, CacheLineAllocator<std::uint32_t>>;

/// The lanes from `index` on, which is a multiple of the width.
template <class V, class Array>
V& at(Array& values, std::size_t index) {
    return *reinterpret_cast<V*>(values.data() + index);
}
template <class V, class Array>
const V& at(const Array& values, std::size_t index) {
    return *reinterpret_cast<const V*>(values.data() + index);
}

template <class V>
V splat(float value) {
    return value - V{};
}

template <class V>
V gather(const float* values, const std::uint32_t* indices) {
    return [&]<std::size_t... lane>(std::index_sequence<lane...>) {
        return V{values[indices[lane]]...};
    }(std::make_index_sequence<widthOf<V>>());
}

template <class V, class Other>
V lesser(V left, Other right) {
    const V other = right - V{};
    return left < other ? left : other;
}
template <class V, class Other>
V greater(V left, Other right) {
    const V other = right - V{};
    return left > other ? left : other;
}
template <class V, class Low, class High>
V within(V value, Low low, High high) {
    return lesser(greater(value, low), high);
}
/// `value` where the condition holds, and 0 elsewhere.
template <class Mask, class V>
V onlyIf(Mask condition, V value) {
    return condition ? value : V{};
}

template <class V>
auto laneOf(V value, [[maybe_unused]] std::size_t lane) {
    if constexpr (std::is_arithmetic_v<V>)
        return value;
    else
        return +value[lane];
}

/// Only for whole numbers, whose sum does not depend on the order.
template <class Whole>
std::int32_t sumOfLanes(Whole value) {
    if constexpr (std::is_arithmetic_v<Whole>) {
        return value;
    } else if constexpr (widthOf<Whole> == 8) {
        return sumOfLanes(__builtin_shufflevector(value, value, 0, 1, 2, 3) +
                          __builtin_shufflevector(value, value, 4, 5, 6, 7));
    } else {
        const auto pairs = value + __builtin_shufflevector(value, value, 2, 3, 0, 1);
        return pairs[0] + pairs[1];
    }
}

template <class Mask>
bool any(Mask mask) {
    return sumOfLanes(mask) != 0;
}

template <class To, class From>
To convert(From value) {
    if constexpr (std::is_arithmetic_v<From>)
        return static_cast<To>(value);
    else
        return __builtin_convertvector(value, To);
}

/// For a value from 0 to 2^31.
template <class V>
V wholePart(V value) {
    return convert<V>(convert<IntOf<V>>(value));
}

} // namespace closeup::fluid
