// Keeps element(i) wherever keep(i). The first launch leaves a bit for each i, so the predicate
// runs once and the two launches cannot disagree about it.

KERNEL mark(global Marks* marks, global Total* totals, ulong len, ulong chunk OPERAND_PARAMETERS) {
    OPERANDS;
    local Total space[SCAN_SPACE];
    local Shared shared;
    Total mine = mark_range(operands, &shared, marks, chunk_start(chunk), chunk_end(chunk, len));
    Total kept = group_total(operands, space, mine);
    if (ME == 0) totals[get_group_id(0)] = kept;
}

// Writes nothing unless all of it fits in `room`.
KERNEL pack(global Element* out, ulong out_at, ulong room, global const Marks* marks,
            global const Total* totals, ulong len, ulong chunk OPERAND_PARAMETERS) {
    OPERANDS;
    local Total space[SCAN_SPACE];
    local Shared shared;
    Total kept = total_of_chunks(operands, space, totals, get_num_groups(0));
    Total before = total_of_chunks(operands, space, totals, get_group_id(0));
    ulong start = chunk_start(chunk), end = kept <= room ? chunk_end(chunk, len) : start;
    pack_range(operands, space, &shared, marks, start, end, out + out_at + before);
}
