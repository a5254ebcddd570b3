// Totals a chunk with a whole group, a tile at a time.

#define TILE_SPACE TILE
#define TERM(i) PLACED(element(operands, i), i)

// Reads a tile so that neighbours read neighbours, and hands each work-item a run of ITEMS terms,
// whose total it returns. ITEMS is odd, so the runs start in different banks.
INLINE Total load_runs(const Operands* operands, local Total* tile, ulong start, ulong end,
                       Total* run) {
    if (end - start >= TILE) {
        EACH_ITEM(k) run[k] = TERM(start + ME + k * GROUP);
        EACH_ITEM(k) tile[ME + k * GROUP] = run[k];
    } else {
        for (uint i = ME; i < TILE; i += GROUP) {
            tile[i] = start + i < end ? TERM(start + i) : NOTHING;
        }
    }
    SYNC();
    Total total = NOTHING;
    EACH_ITEM(k) run[k] = total = JOIN(total, tile[ME * ITEMS + k]);
    return total;
}

INLINE Total total_of_range(const Operands* operands, local Total* space, local Total* tile,
                            ulong start, ulong end) {
    Total total = NOTHING, run[ITEMS];
#if COMMUTES
    for (; start + TILE <= end; start += TILE) {
        EACH_ITEM(k) run[k] = TERM(start + ME + k * GROUP);
        EACH_ITEM(k) if (k > 0) run[0] = JOIN(run[0], run[k]);
        total = JOIN(total, run[0]);
    }
    for (ulong i = start + ME; i < end; i += GROUP) total = JOIN(total, TERM(i));
    return group_total(operands, space, total);
#else
    for (; start < end; start += TILE) {
        Total mine = load_runs(operands, tile, start, end, run);
        total = JOIN(total, group_total(operands, space, mine));
    }
    return total;
#endif
}
