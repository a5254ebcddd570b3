// Marks and packs a chunk with a whole group. In each step a work-item has one word of marks.

typedef uint Marks;
#define STEP (GROUP * 32)

// A row of 32 flags is 9 words long, so the rows start in different banks.
typedef union {
    uchar flags[GROUP * 36];
    struct {
        Marks marks[GROUP];
        uint before[GROUP];
    } words;
} Shared;

INLINE ulong mark_range(const Operands* operands, local Shared* shared, global Marks* marks,
                        ulong start, ulong end) {
    ulong kept = 0;
    local uchar* column = shared->flags + ME / 32 * 36 + ME % 32;
    for (; start < end; start += STEP) {
        for (uint row = 0; row < 32; row += ITEMS) {
            ulong first = start + row * GROUP;
            if (first + TILE <= end) {
                bool flags[ITEMS];
                EACH_ITEM(k) flags[k] = keep(operands, first + ME + k * GROUP);
                EACH_ITEM(k) column[(row + k) * (GROUP / 32 * 36)] = flags[k];
            } else {
                for (uint k = 0; k < ITEMS; k++) {
                    ulong i = first + ME + k * GROUP;
                    column[(row + k) * (GROUP / 32 * 36)] = i < end && keep(operands, i);
                }
            }
        }
        SYNC();
        Marks word = 0;
        UNROLLED for (uint bit = 0; bit < 32; bit++) word |= (Marks)shared->flags[ME * 36 + bit] << bit;
        marks[start / 32 + ME] = word;
        kept += popcount(word);
        SYNC();
    }
    return kept;
}

INLINE void pack_range(const Operands* operands, local Total* space, local Shared* shared,
                       global const Marks* marks, ulong start, ulong end, global Element* out) {
    Marks my_bit = 1u << ME % 32;
    for (; start < end; start += STEP) {
        Total all;
        Marks word = marks[start / 32 + ME];
        uint before = group_scan(operands, space, popcount(word), &all);
        shared->words.marks[ME] = word;
        shared->words.before[ME] = before;
        SYNC();
        for (uint row = 0; row < 32; row += ITEMS) {
            Element values[ITEMS];
            Marks words[ITEMS];
            EACH_ITEM(k) {
                uint at = (row + k) * GROUP + ME;
                words[k] = shared->words.marks[at / 32];
                values[k] = words[k] & my_bit ? element(operands, start + at) : 0;
            }
            EACH_ITEM(k) {
                uint at = (row + k) * GROUP + ME;
                uint to = shared->words.before[at / 32] + popcount(words[k] & (my_bit - 1));
                if (words[k] & my_bit) out[to] = values[k];
            }
        }
        out += all;
    }
}
