// Scans a chunk with a whole group, a tile at a time.

// Returns the carry for what follows.
INLINE Total scan_range(const Operands* operands, local Total* space, local Total* tile,
                        global Total* out, ulong start, ulong end, Total carry, bool inclusive) {
    for (; start < end; start += TILE) {
        Total run[ITEMS], all;
        Total mine = load_runs(operands, tile, start, end, run);
        Total before = JOIN(carry, group_scan(operands, space, mine, &all));
        carry = JOIN(carry, all);
        Total previous = before;
        EACH_ITEM(k) {
            Total through = JOIN(before, run[k]);
            tile[ME * ITEMS + k] = inclusive ? through : previous;
            previous = through;
        }
        SYNC();
        // The next tile needs no barrier first: a work-item overwrites only what it reads here.
        if (end - start >= TILE) {
            EACH_ITEM(k) out[start + ME + k * GROUP] = tile[ME + k * GROUP];
        } else {
            for (uint i = ME; start + i < end; i += GROUP) out[start + i] = tile[i];
        }
    }
    return carry;
}
