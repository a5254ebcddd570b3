// A radix sort takes DIGIT_BITS of each Key in a pass, the lowest first. A key is held as its bits,
// and a value as WORDS of the type Word. `counts` has a row of DIGITS for each chunk.
//
// Another thread may write to the keys through a sub-buffer between two launches, so no position
// is trusted to be in bounds.

// In a group each digit needs a work-item, and the number of passes must be even.
#define DIGIT_BITS ((SERIAL || GROUP >= 256) && sizeof(Key) > 1 ? 8 : 4)
#define DIGITS (1u << DIGIT_BITS)
#define KEY_BITS (8 * sizeof(Key))
#define SIGN_BIT ((Key)1 << (KEY_BITS - 1))

// The key that sorts last.
#define LAST_KEY ((Key)(SIGNED ? SIGN_BIT - 1 : ~(Key)0))

INLINE uint digit_of(Key key, uint shift) {
    // Negative floats are in reverse order.
    if (FLOATS) key ^= (Key)(-(key >> (KEY_BITS - 1))) >> 1;
    if (SIGNED) key ^= SIGN_BIT;
    return (uint)(key >> shift) % DIGITS;
}

#define COUNT_PARAMETERS \
    global Total* counts, global const Key* keys, ulong keys_at, ulong len, ulong chunk, uint shift

#if WORDS > 0
#define VALUE_PARAMETERS \
    , global Word* values_out, ulong values_out_at, global const Word* values, ulong values_at
#else
#define VALUE_PARAMETERS
#endif

#define SCATTER_PARAMETERS                                                               \
    global const Total* counts, uint scanned, ulong len, ulong chunk, uint shift,        \
    global Key* keys_out, ulong keys_out_at, global const Key* keys, ulong keys_at VALUE_PARAMETERS

// With a group for each digit: turns its counts into their exclusive sums, and adds a row of totals.
KERNEL scan_counts(global Total* counts, uint chunks OPERAND_PARAMETERS) {
    OPERANDS;
    local Total space[SCAN_SPACE];
    global Total* column = counts + get_group_id(0);
    uint each = (chunks + GROUP - 1) / GROUP, end = min((ME + 1) * each, chunks);
    Total mine = 0, all;
    for (uint row = ME * each; row < end; row++) mine += column[row * DIGITS];
    Total before = group_scan(operands, space, mine, &all);
    for (uint row = ME * each; row < end; row++) {
        Total count = column[row * DIGITS];
        column[row * DIGITS] = before;
        before += count;
    }
    if (ME == 0) column[chunks * DIGITS] = all;
}

// Returns how often a digit is in the chunks before this group's, and sets `all` to how often it
// is in any. With few chunks, adding them here costs less than a launch of scan_counts.
INLINE Total count_before(global const Total* counts, bool scanned, uint digit, Total* all) {
    uint chunks = get_num_groups(0), mine = get_group_id(0);
    if (scanned) {
        *all = counts[chunks * DIGITS + digit];
        return counts[mine * DIGITS + digit];
    }
    Total before = 0, sum = 0;
    for (uint row = 0; row < chunks; row++) {
        if (row == mine) before = sum;
        sum += counts[row * DIGITS + digit];
    }
    *all = sum;
    return before;
}
