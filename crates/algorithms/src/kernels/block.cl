// Joins totals across a group, always in order. Every work-item must make each call.

#if WARPS
#define SCAN_SPACE (GROUP / 32)
#else
#define SCAN_SPACE (2 * GROUP)
#endif

// Returns the total of the work-items before this one, and sets `all` to that of the whole group.
// It ends with a barrier, so `space` can be used again at once.
INLINE Total group_scan(const Operands* operands, local Total* space, Total mine, Total* all) {
    Total before = NOTHING;
#if GROUP == 1
    *all = mine;
#elif WARPS
    uint lane = ME % 32, warp = ME / 32;
    UNROLLED for (uint step = 1; step < 32; step *= 2) {
        Total lower = from_lower_lane(mine, step);
        if (lane >= step) mine = JOIN(lower, mine);
    }
    if (lane == 31) space[warp] = mine;
    Total lower = from_lower_lane(mine, 1);
    SYNC();
    *all = space[0];
    UNROLLED for (uint other = 1; other < GROUP / 32; other++) {
        if (other == warp) before = *all;
        *all = JOIN(*all, space[other]);
    }
    if (lane > 0) before = JOIN(before, lower);
#else
    // The two halves of `space` take turns, which saves a barrier in each step.
    uint side = 0;
    space[ME] = mine;
    SYNC();
    UNROLLED for (uint step = 1; step < GROUP; step *= 2) {
        if (ME >= step) mine = JOIN(space[side + ME - step], mine);
        side = GROUP - side;
        space[side + ME] = mine;
        SYNC();
    }
    *all = space[side + GROUP - 1];
    if (ME > 0) before = space[side + ME - 1];
#endif
    SYNC();
    return before;
}

INLINE Total group_total(const Operands* operands, local Total* space, Total mine) {
    Total all;
    group_scan(operands, space, mine, &all);
    return all;
}

// Joins what an earlier launch left for the first `count` chunks.
INLINE Total total_of_chunks(const Operands* operands, local Total* space,
                             global const Total* totals, uint count) {
    uint each = (count + GROUP - 1) / GROUP, end = min((ME + 1) * each, count);
    Total mine = NOTHING;
    for (uint i = ME * each; i < end; i++) mine = JOIN(mine, totals[i]);
    return group_total(operands, space, mine);
}
