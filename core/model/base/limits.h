#pragma once

#include <cstdint>

/// The largest inputs that Closeup accepts. Each is checked before the memory for it is spent.
namespace closeup::limits {

constexpr std::int64_t endpoints = 1'048'576;
constexpr std::int64_t switches = 262'144;
constexpr std::int64_t links = 16'777'216;
constexpr std::int64_t listedFlows = 20'000'000;
constexpr std::int64_t fileBytes = 1'000'000'000;
constexpr int nestingDepth = 64;

/// Beyond these, a number is a mistake of units rather than a design.
constexpr double linkGbps = 100'000;
constexpr double linkDelayUs = 1'000'000;
constexpr double linkLengthM = 100'000'000;

} // namespace closeup::limits
