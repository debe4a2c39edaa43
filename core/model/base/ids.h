#pragma once

#include <compare>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace closeup {

/// A dense index that cannot be mixed up with an index of another kind. A default-constructed one names nothing.
template <class Tag>
struct Id {
    static constexpr std::uint32_t none = UINT32_MAX;
    std::uint32_t value = none;

    constexpr Id() = default;
    template <std::integral Index>
    constexpr explicit Id(Index index) : value(static_cast<std::uint32_t>(index)) {}

    constexpr bool valid() const { return value != none; }
    constexpr auto operator<=>(const Id&) const = default;
};

using NodeId = Id<struct NodeTag>;
/// One cable.
using LinkId = Id<struct LinkTag>;
/// One direction of a cable.
using ArcId = Id<struct ArcTag>;
/// A pod, block, group, server or plane.
using UnitId = Id<struct UnitTag>;

/// The direction from a link's lower end to its upper end.
constexpr ArcId upArc(LinkId link) {
    return ArcId(2 * link.value);
}
constexpr ArcId downArc(LinkId link) {
    return ArcId(2 * link.value + 1);
}
constexpr ArcId reversed(ArcId arc) {
    return ArcId(arc.value ^ 1U);
}
constexpr LinkId linkOf(ArcId arc) {
    return LinkId(arc.value / 2);
}
constexpr bool isUpArc(ArcId arc) {
    return arc.value % 2 == 0;
}

/// The ids from `first` up to, but not including, `last`, for a range-based loop.
template <class IdType>
struct IdRange {
    struct Iterator {
        std::uint32_t value;
        IdType operator*() const { return IdType(value); }
        void operator++() { ++value; }
        bool operator==(const Iterator&) const = default;
    };
    std::size_t first = 0;
    std::size_t last = 0;

    Iterator begin() const { return {static_cast<std::uint32_t>(first)}; }
    Iterator end() const { return {static_cast<std::uint32_t>(last)}; }
};

/// A vector that is indexed by one kind of id only.
template <class IdType, class Value>
class IdVector : public std::vector<Value> {
    using Base = std::vector<Value>;

public:
    using Base::Base;

    typename Base::reference operator[](IdType id) { return Base::operator[](id.value); }
    typename Base::const_reference operator[](IdType id) const { return Base::operator[](id.value); }
    IdRange<IdType> ids() const { return {0, this->size()}; }
    IdType add(Value value) {
        this->push_back(std::move(value));
        return IdType(this->size() - 1);
    }
};

} // namespace closeup
