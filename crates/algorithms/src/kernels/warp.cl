// NVIDIA's instructions for the 32 work-items of a warp. All 32 must make each call.

INLINE void warp_sync(void) { __asm__ volatile("bar.warp.sync 0xffffffff;" ::: "memory"); }

INLINE void fetch_to_cache(global const void* address) {
    __asm__ volatile("prefetch.global.L2 [%0];" ::"l"(address));
}

// The total of the lane that is `by` lower, or this lane's own if there is none.
INLINE Total from_lower_lane(Total total, uint by) {
    union {
        Total total;
        uint words[(sizeof(Total) + 3) / 4];
    } parts = {.words = {0}};
    parts.total = total;
    UNROLLED for (uint w = 0; w < (sizeof(Total) + 3) / 4; w++) {
        __asm__ volatile("shfl.sync.up.b32 %0, %0, %1, 0, 0xffffffff;"
                         : "+r"(parts.words[w])
                         : "r"(by));
    }
    return parts.total;
}

// A bit for each lane in which `flag` is zero if it is here, and not zero if it is not.
INLINE uint lanes_that_agree(uint flag) {
    uint lanes;
    __asm__ volatile("{ .reg .pred set; setp.ne.u32 set, %1, 0;"
                     "vote.sync.ballot.b32 %0, set, 0xffffffff; @!set not.b32 %0, %0; }"
                     : "=r"(lanes)
                     : "r"(flag));
    return lanes;
}
