// Writes element(i) for each i. A group has one tile.

KERNEL map(global Element* out, ulong out_at, ulong len OPERAND_PARAMETERS) {
    OPERANDS;
    out += out_at;
    ulong start = chunk_start(TILE), first = start + get_local_id(0);
    if (len - start >= TILE) {
        // The output may be an input, so no load could pass an earlier store.
        Element results[ITEMS];
        EACH_ITEM(k) results[k] = element(operands, first + k * GROUP);
        EACH_ITEM(k) out[first + k * GROUP] = results[k];
    } else {
        // With a plain `if`, Intel's compiler merges both branches into slow, masked accesses.
        for (ulong i = first; i < len; i += GROUP) out[i] = element(operands, i);
    }
}
