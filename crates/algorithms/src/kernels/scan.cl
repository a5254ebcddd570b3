// The first launch totals every chunk but the last. The first chunk needs no totals, so it is
// scanned at once, and the second launch scans the others.

KERNEL total_chunks(global Total* out, ulong out_at, global Total* totals, ulong len, ulong chunk,
                    uint inclusive OPERAND_PARAMETERS) {
    OPERANDS;
    local Total space[SCAN_SPACE], tile[TILE_SPACE];
    ulong start = chunk_start(chunk), end = chunk_end(chunk, len);
    Total total = start == 0
        ? scan_range(operands, space, tile, out + out_at, start, end, NOTHING, inclusive)
        : total_of_range(operands, space, tile, start, end);
    if (ME == 0) totals[get_group_id(0)] = total;
}

KERNEL scan_chunks(global Total* out, ulong out_at, global const Total* totals, ulong len,
                   ulong chunk, uint inclusive OPERAND_PARAMETERS) {
    OPERANDS;
    local Total space[SCAN_SPACE], tile[TILE_SPACE];
    Total carry = total_of_chunks(operands, space, totals, get_group_id(0) + 1);
    ulong start = chunk_start(chunk) + chunk, end = min(start + chunk, len);
    scan_range(operands, space, tile, out + out_at, start, end, carry, inclusive);
}
