// A pass of the sort with whole groups. Each tile is sorted in local memory, so that neighbours
// write to neighbouring places. Work-item d keeps the books of digit d.

// A team is 32 work-items that rank a run of the tile together.
#define TEAMS (GROUP / 32)
#define LANE (ME % 32)
#define TEAM (ME / 32)

#if WARPS
#define TEAM_SYNC() warp_sync()
#else
#define TEAM_SYNC() SYNC()
#endif

typedef struct {
    uint counts[DIGITS];
#if !WARPS
    uint lanes[DIGITS];
#endif
} Team;

typedef union {
    Team teams[TEAMS];
    Key keys[TILE];
    Word words[TILE];
} Shared;

KERNEL count_digits(COUNT_PARAMETERS OPERAND_PARAMETERS) {
    local uint tally[DIGITS];
    if (ME < DIGITS) tally[ME] = 0;
    SYNC();
    keys += keys_at;
    ulong start = chunk_start(chunk), end = chunk_end(chunk, len);
    for (; start + TILE <= end; start += TILE) {
        Key mine[ITEMS];
        EACH_ITEM(k) mine[k] = keys[start + ME + k * GROUP];
        EACH_ITEM(k) atomic_inc(tally + digit_of(mine[k], shift));
    }
    for (ulong i = start + ME; i < end; i += GROUP) atomic_inc(tally + digit_of(keys[i], shift));
    SYNC();
    if (ME < DIGITS) counts[get_group_id(0) * DIGITS + ME] = tally[ME];
}

INLINE void set_count(local Team* team, uint digit, uint count) {
    team->counts[digit] = count;
#if !WARPS
    team->lanes[digit] = 0;
#endif
}

// Counts a digit from each lane, and returns how often the team has had this one before.
INLINE uint rank_in_team(local Team* team, uint digit) {
#if WARPS
    uint same = ~0u;
    UNROLLED for (uint bit = 0; bit < DIGIT_BITS; bit++) same &= lanes_that_agree(digit & 1u << bit);
#else
    atomic_or(team->lanes + digit, 1u << LANE);
    TEAM_SYNC();
    uint same = team->lanes[digit];
#endif
    uint rank = team->counts[digit] + popcount(same & ((1u << LANE) - 1));
    TEAM_SYNC();
    if (same >> LANE == 1) set_count(team, digit, rank + 1);
    TEAM_SYNC();
    return rank;
}

// Gives each key its slot in the sorted tile. For this work-item's digit, it returns the first
// slot and sets `count`.
INLINE uint rank_in_tile(const Operands* operands, local Total* space, local Team* teams,
                         const Key* keys, uint shift, uint* slots, uint* count) {
    local Team* team = teams + TEAM;
    UNROLLED for (uint row = 0; row < DIGITS; row += 32) {
        if (row + LANE < DIGITS) set_count(team, row + LANE, 0);
    }
    TEAM_SYNC();
    EACH_ITEM(k) slots[k] = rank_in_team(team, digit_of(keys[k], shift));
    SYNC();
    *count = 0;
    if (ME < DIGITS) {
        UNROLLED for (uint t = 0; t < TEAMS; t++) *count += teams[t].counts[ME];
    }
    Total all;
    uint first = group_scan(operands, space, *count, &all);
    if (ME < DIGITS) {
        uint slot = first;
        UNROLLED for (uint t = 0; t < TEAMS; t++) {
            uint of_team = teams[t].counts[ME];
            teams[t].counts[ME] = slot;
            slot += of_team;
        }
    }
    SYNC();
    EACH_ITEM(k) slots[k] += team->counts[digit_of(keys[k], shift)];
    SYNC();
    return first;
}

KERNEL scatter(SCATTER_PARAMETERS OPERAND_PARAMETERS) {
    OPERANDS;
    local Shared shared;
    // For each digit, what turns a slot of the tile into a position in the output.
    local Total slot_to_position[DIGITS];
    local Total space[SCAN_SPACE];
    keys_out += keys_out_at;

    Total of_digit = 0, next = 0, all;
    if (ME < DIGITS) next = count_before(counts, scanned, ME, &of_digit);
    next += group_scan(operands, space, of_digit, &all);

    uint my_first = TEAM * 32 * ITEMS + LANE;
    for (ulong start = chunk_start(chunk), end = chunk_end(chunk, len); start < end; start += TILE) {
        uint filled = min(end - start, (ulong)TILE);
        global const Key* from = keys + keys_at + start + my_first;
        Key mine[ITEMS];
        if (filled == TILE) {
            EACH_ITEM(k) mine[k] = from[k * 32];
        } else {
            // The padding sorts last, so its positions are past the end.
            EACH_ITEM(k) mine[k] = my_first + k * 32 < filled ? from[k * 32] : LAST_KEY;
        }

#if WARPS && WORDS == 1
        // The values arrive while the keys are ranked.
        uint line = ME * (128 / sizeof(Word));
        if (line < filled) fetch_to_cache(values + values_at + start + line);
#endif
        uint slots[ITEMS], count;
        uint first = rank_in_tile(operands, space, shared.teams, mine, shift, slots, &count);
        if (ME < DIGITS) slot_to_position[ME] = next - first;
        next += count;
        EACH_ITEM(k) shared.keys[slots[k]] = mine[k];
        SYNC();

        Total positions[ITEMS];
        EACH_ITEM(k) {
            Key key = shared.keys[ME + k * GROUP];
            positions[k] = slot_to_position[digit_of(key, shift)] + ME + k * GROUP;
            if (positions[k] < (Total)len) keys_out[positions[k]] = key;
        }
#if WORDS > 0
        for (uint w = 0; w < WORDS; w++) {
            global const Word* words_from = values + (values_at + start + my_first) * WORDS + w;
            global Word* words_out = values_out + values_out_at * WORDS + w;
            Word words[ITEMS];
            EACH_ITEM(k) words[k] = my_first + k * 32 < filled ? words_from[k * 32 * WORDS] : 0;
            SYNC();
            EACH_ITEM(k) shared.words[slots[k]] = words[k];
            SYNC();
            EACH_ITEM(k) {
                Word word = shared.words[ME + k * GROUP];
                if (positions[k] < (Total)len) words_out[(ulong)positions[k] * WORDS] = word;
            }
        }
#endif
        SYNC();
    }
}
