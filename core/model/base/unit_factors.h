#pragma once

namespace closeup::factors {

constexpr double usPerMs = 1e3;
constexpr double usPerS = 1e6;
constexpr double secondsPerUs = 1e-6;
constexpr double bitsPerByte = 8;
constexpr double giga = 1e9;
constexpr double tera = 1e12;

} // namespace closeup::factors
