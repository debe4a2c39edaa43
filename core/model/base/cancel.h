#pragma once

#include <exception>
#include <stop_token>

namespace closeup {

/// Unwinds a computation whose answer is no longer wanted.
struct Cancelled : std::exception {};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

} // namespace closeup
