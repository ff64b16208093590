#pragma once

namespace brickloop {

/// Asks the processor to start loading the cache line at an address, which need not be valid.
inline void prefetch(const void* address)
{
    __builtin_prefetch(address);
    // Otherwise g++ takes a function that only prefetches to have no effect, and drops calls of it.
    asm volatile("");
}

} // namespace brickloop
