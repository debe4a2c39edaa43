#include "core/model/base/memory.h"

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace closeup {

void keepFreedMemory() {
#ifdef M_TRIM_THRESHOLD
    constexpr int mebibyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * mebibyte);
    mallopt(M_TRIM_THRESHOLD, 128 * mebibyte);
#endif
}

} // namespace closeup
