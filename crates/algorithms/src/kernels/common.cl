// What every program starts with. The host defines GROUP, the work-items of a group, and ITEMS,
// the elements that each has in flight.

// Rust rounds a product before it adds, and so must every device.
#pragma OPENCL FP_CONTRACT OFF

#define PASTE_EXPANDED(a, b) a##b
#define PASTE(a, b) PASTE_EXPANDED(a, b)

#if LIMITS_REGISTERS
// NVIDIA's compiler ignores the limit for a kernel that states its group's size.
#define KERNEL kernel void
#else
#define KERNEL kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void
#endif
#define INLINE static inline __attribute__((always_inline))
#define UNROLLED _Pragma("unroll")
#define EACH_ITEM(k) UNROLLED for (uint k = 0; k < ITEMS; k++)

// The elements that a group handles in one step.
#define TILE (GROUP * ITEMS)

#if GROUP == 1
#define ME 0u
#define SYNC()
#else
#define ME ((uint)get_local_id(0))
#define SYNC() barrier(CLK_LOCAL_MEM_FENCE)
#endif

// Each group has one chunk of the input, which is `chunk` long unless it is the last.
INLINE ulong chunk_start(ulong chunk) { return get_group_id(0) * chunk; }
INLINE ulong chunk_end(ulong chunk, ulong len) { return min(chunk_start(chunk) + chunk, len); }

// For a group that has one tile. The last is moved back to end with the data, and must skip what it
// then shares with the one before: on a CPU, masked accesses past the end can be very slow.
INLINE ulong tile_start(ulong len) { return min(chunk_start(TILE), max(len, (ulong)TILE) - TILE); }
