#pragma once

namespace closeup {

/// Has the allocator reuse large freed blocks instead of handing them back to the system. Every solve frees and asks
/// for the same megabytes, and the page faults would take a third of its time. Call it once, before any thread starts.
void keepFreedMemory();

} // namespace closeup
