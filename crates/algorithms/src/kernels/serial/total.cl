// Totals a chunk with one work-item. Each tile starts a total of its own, which keeps the
// rounding error of floats small.

#define TILE_SPACE 1

// A tile is read as four runs at once, which keeps more loads in flight than one does.
#define RUNS 4

#if COMMUTES
// Neighbours have totals of their own, which share vector registers.
#define LANES 64
#define STEP (RUNS * LANES)
#else
#define LANES RUNS
#define STEP RUNS
#endif

INLINE Combined combine_tile(const Operands* operands, ulong start, ulong stop) {
    Combined total = identity(operands), lanes[LANES];
    ulong run = (stop - start) / STEP * (STEP / RUNS);
    for (uint lane = 0; lane < LANES; lane++) lanes[lane] = total;
    for (ulong at = start; at < start + run; at += STEP / RUNS) {
#if COMMUTES
        // Intel's compiler vectorises this loop only if it is still one.
        _Pragma("unroll 1") for (ulong lane = 0; lane < LANES; lane++) {
            Combined across = element(operands, at + lane);
            UNROLLED for (uint k = 1; k < RUNS; k++) {
                across = combine(operands, across, element(operands, at + lane + k * run));
            }
            lanes[lane] = combine(operands, lanes[lane], across);
        }
#else
        UNROLLED for (uint k = 0; k < RUNS; k++) {
            lanes[k] = combine(operands, lanes[k], element(operands, at + k * run));
        }
#endif
    }
    for (uint lane = 0; lane < LANES; lane++) total = combine(operands, total, lanes[lane]);
    for (ulong i = start + RUNS * run; i < stop; i++) {
        total = combine(operands, total, element(operands, i));
    }
    return total;
}

INLINE Total total_of_range(const Operands* operands, local Total* space, local Total* tile,
                            ulong start, ulong end) {
    Total total = NOTHING;
    for (; start < end; start += TILE) {
        total = JOIN(total, PLACED(combine_tile(operands, start, min(start + TILE, end)), start));
    }
    return PINPOINTED(total, end);
}
