// The first launch of a reduction totals each chunk, and the second joins those totals.

KERNEL reduce_chunks(global Total* totals, ulong totals_at, ulong len, ulong chunk
                     OPERAND_PARAMETERS) {
    OPERANDS;
    local Total space[SCAN_SPACE], tile[COMMUTES ? 1 : TILE_SPACE];
    Total total = total_of_range(operands, space, tile, chunk_start(chunk), chunk_end(chunk, len));
    if (ME == 0) totals[totals_at + get_group_id(0)] = total;
}

KERNEL reduce_totals(global Outcome* out, ulong out_at, global const Total* totals, uint count
                     OPERAND_PARAMETERS) {
    OPERANDS;
    local Total space[SCAN_SPACE];
    Total total = total_of_chunks(operands, space, totals, count);
    if (ME == 0) out[out_at] = OUTCOME(total);
}
