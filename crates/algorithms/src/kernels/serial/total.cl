// Totals a chunk with one work-item. Each tile starts a total of its own, which keeps the
// rounding error of floats small.

#define TILE_SPACE 1

// Independent totals. If the order is free they are neighbours, which share vector registers.
// Otherwise each has a run of the tile.
#define LANES (COMMUTES ? 32 : 4)
#define LANE_STRIDE (COMMUTES ? 1 : TILE / LANES)
#define STEP_STRIDE (COMMUTES ? LANES : 1)

INLINE Combined combine_tile(const Operands* operands, ulong start, ulong stop) {
    Combined total = identity(operands), lanes[LANES];
    uint steps = COMMUTES || stop - start == TILE ? (stop - start) / LANES : 0;
    for (uint lane = 0; lane < LANES; lane++) lanes[lane] = total;
    for (ulong step = 0; step < steps; step++) {
#if !COMMUTES
        UNROLLED
#endif
        for (ulong lane = 0; lane < LANES; lane++) {
            ulong i = start + step * STEP_STRIDE + lane * LANE_STRIDE;
            lanes[lane] = combine(operands, lanes[lane], element(operands, i));
        }
    }
    for (uint lane = 0; lane < LANES; lane++) total = combine(operands, total, lanes[lane]);
    for (ulong i = start + steps * LANES; i < stop; i++) {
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
