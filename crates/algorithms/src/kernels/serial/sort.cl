// A pass of the sort with one work-item for each chunk.

// Equal keys in a row would each wait for the last one's count, so there are several tallies.
#define TALLIES 4

KERNEL count_digits(COUNT_PARAMETERS OPERAND_PARAMETERS) {
    uint tallies[TALLIES][DIGITS] = {{0}};
    keys += keys_at;
    ulong i = chunk_start(chunk), end = chunk_end(chunk, len);
    for (; i + TALLIES <= end; i += TALLIES) {
        UNROLLED for (uint t = 0; t < TALLIES; t++) tallies[t][digit_of(keys[i + t], shift)]++;
    }
    for (; i < end; i++) tallies[0][digit_of(keys[i], shift)]++;
    for (uint digit = 0; digit < DIGITS; digit++) {
        Total count = 0;
        for (uint t = 0; t < TALLIES; t++) count += tallies[t][digit];
        counts[get_group_id(0) * DIGITS + digit] = count;
    }
}

// Keys wait in a row for their digit, and leave together. Written one by one, those of sorted input
// would all want the same set of the cache. A row is padded for the same reason.
#define ROW 32

// Wider values are not worth the room, and go straight to their place.
#define HOLDS_VALUES (WORDS == 1)

typedef struct {
    Key keys[ROW + 1];
#if HOLDS_VALUES
    Word values[ROW + 1];
#endif
} Row;

INLINE void write_row(const Row* row, uint count, ulong to, ulong len, global Key* keys_out,
                      global Word* values_out) {
    if (to + count > len) return;
    for (uint n = 0; n < count; n++) keys_out[to + n] = row->keys[n];
#if HOLDS_VALUES
    for (uint n = 0; n < count; n++) values_out[to + n] = row->values[n];
#endif
}

KERNEL scatter(SCATTER_PARAMETERS OPERAND_PARAMETERS) {
    Row rows[DIGITS];
    ulong next[DIGITS], lower = 0;
    uint waiting[DIGITS];
    for (uint digit = 0; digit < DIGITS; digit++) {
        Total of_digit;
        next[digit] = lower + count_before(counts, scanned, digit, &of_digit);
        lower += of_digit;
        waiting[digit] = 0;
    }
    keys += keys_at;
    keys_out += keys_out_at;
#if WORDS > 0
    values += values_at * WORDS;
    values_out += values_out_at * WORDS;
#else
    global Word* values_out = 0;
#endif
    for (ulong i = chunk_start(chunk), end = chunk_end(chunk, len); i < end; i++) {
        Key key = keys[i];
        uint digit = digit_of(key, shift), n = waiting[digit];
        rows[digit].keys[n] = key;
#if HOLDS_VALUES
        rows[digit].values[n] = values[i];
#elif WORDS > 0
        ulong to = min(next[digit] + n, len - 1);
        for (uint w = 0; w < WORDS; w++) values_out[to * WORDS + w] = values[i * WORDS + w];
#endif
        waiting[digit] = (n + 1) % ROW;
        if (n + 1 == ROW) {
            write_row(rows + digit, ROW, next[digit], len, keys_out, values_out);
            next[digit] += ROW;
        }
    }
    for (uint digit = 0; digit < DIGITS; digit++) {
        write_row(rows + digit, waiting[digit], next[digit], len, keys_out, values_out);
    }
}
