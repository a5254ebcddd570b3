// Fills the output with one block of numbers after another. A group has a tile of blocks.

INLINE void draw(ulong seed, ulong stream, ulong block, Number* numbers) {
    uint words[4];
    philox(seed, stream, block, words);
    UNROLLED for (uint n = 0; n < PER_BLOCK; n += 1 + NORMAL) {
        Bits bits = bits_of_number(words, n);
#if NORMAL
        normal_pair(bits, bits_of_number(words, n + 1), numbers + n);
#elif FLOATS
        numbers[n] = unit_interval(bits);
#else
        numbers[n] = bits;
#endif
    }
}

KERNEL fill(global Number* out, ulong out_at, ulong len, ulong seed, ulong stream, ulong first) {
    ulong start = chunk_start(TILE) * PER_BLOCK;
    uint filled = min(len - start, (ulong)TILE * PER_BLOCK);
    out += out_at + start;
    first += chunk_start(TILE);
#if SERIAL
    uint whole = filled / PER_BLOCK;
    for (uint block = 0; block < whole; block++) {
        Number numbers[PER_BLOCK];
        draw(seed, stream, first + block, numbers);
        UNROLLED for (uint n = 0; n < PER_BLOCK; n++) out[(size_t)block * PER_BLOCK + n] = numbers[n];
    }
    if (filled % PER_BLOCK != 0) {
        Number numbers[PER_BLOCK];
        draw(seed, stream, first + whole, numbers);
        for (uint n = 0; n < filled % PER_BLOCK; n++) out[whole * PER_BLOCK + n] = numbers[n];
    }
#else
    // Whole blocks go straight out if they are aligned. Otherwise the group regroups them, so that
    // neighbours still write to neighbouring places.
    typedef PASTE(Number, PER_BLOCK) Vector;
    local Vector staged[TILE];
    bool direct = filled == TILE * PER_BLOCK && (size_t)out % sizeof(Vector) == 0;
    EACH_ITEM(k) {
        uint block = ME + k * GROUP;
        Number numbers[PER_BLOCK];
        draw(seed, stream, first + block, numbers);
        Vector vector = PASTE(vload, PER_BLOCK)(0, numbers);
        if (direct) ((global Vector*)out)[block] = vector;
        else staged[block] = vector;
    }
    if (direct) return;
    SYNC();
    for (uint i = ME; i < filled; i += GROUP) out[i] = ((local Number*)staged)[i];
#endif
}
