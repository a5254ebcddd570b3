// Copies source[element(i)] for each i. What it copies is WORDS of the type Word. A group has one tile.

KERNEL gather(global Word* out, ulong out_at, global const Word* source, ulong source_at,
              ulong source_len, ulong len OPERAND_PARAMETERS) {
    OPERANDS;
    ulong start = chunk_start(TILE), first = tile_start(len) + get_local_id(0), from[ITEMS];
    // The host has checked the indices, but another thread may write to them through a sub-buffer.
    EACH_ITEM(k) from[k] = min(element(operands, min(first + k * GROUP, len - 1)), source_len - 1);
    for (uint w = 0; w < WORDS; w++) {
        Word words[ITEMS];
        EACH_ITEM(k) words[k] = source[(source_at + from[k]) * WORDS + w];
        EACH_ITEM(k) {
            ulong i = first + k * GROUP;
            if (i >= start && i < len) out[(out_at + i) * WORDS + w] = words[k];
        }
    }
}
