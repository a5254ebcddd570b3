// Counts how often element(i) is each bin, and leaves each chunk's greatest for the host to check.
// With LOCAL_TALLY a group counts in local memory first. A count is WORDS of 32 bits.

INLINE void add_to_bin(global uint* counts, ulong bin, uint more) {
#if WORDS == 1
    atomic_add(counts + bin, more);
#else
    // 64-bit atomics are optional. Whoever makes the low word wrap carries into the high one.
    global uint* low = counts + 2 * bin + LOW_WORD;
    if (atomic_add(low, more) > UINT_MAX - more) atomic_inc(counts + 2 * bin + 1 - LOW_WORD);
#endif
}

INLINE void count_one(global uint* counts, local uint* tally, ulong bins, ulong bin) {
    if (bin >= bins) return;
#if !LOCAL_TALLY
    add_to_bin(counts, bin, 1);
#elif GROUP == 1
    tally[bin]++;
#else
    atomic_inc(tally + (uint)bin);
#endif
}

KERNEL histogram(global uint* counts, ulong bins, local uint* tally, global Total* totals,
                 ulong len, ulong chunk OPERAND_PARAMETERS) {
    OPERANDS;
    local Total space[SCAN_SPACE];
    uint tallied = LOCAL_TALLY ? bins : 0;
    for (uint bin = ME; bin < tallied; bin += GROUP) tally[bin] = 0;
    SYNC();
    ulong start = chunk_start(chunk), end = chunk_end(chunk, len);
    Total greatest = NOTHING;
    for (; start + TILE <= end; start += TILE) {
        Element found[ITEMS];
        EACH_ITEM(k) found[k] = element(operands, start + ME + k * GROUP);
        EACH_ITEM(k) {
            greatest = JOIN(greatest, found[k]);
            count_one(counts, tally, bins, found[k]);
        }
    }
    for (ulong i = start + ME; i < end; i += GROUP) {
        Element bin = element(operands, i);
        greatest = JOIN(greatest, bin);
        count_one(counts, tally, bins, bin);
    }
    greatest = group_total(operands, space, greatest);
    if (ME == 0) totals[get_group_id(0)] = greatest;
    for (uint bin = ME; bin < tallied; bin += GROUP) {
        if (tally[bin] != 0) add_to_bin(counts, bin, tally[bin]);
    }
}
