// Marks and packs a chunk with one work-item.

typedef uint Marks;
typedef char Shared;

INLINE ulong mark_range(const Operands* operands, local Shared* shared, global Marks* marks,
                        ulong start, ulong end) {
    ulong kept = 0;
    for (; start < end; start += 32) {
        Marks word = 0;
        if (start + 32 <= end) {
            for (uint bit = 0; bit < 32; bit++) word |= (Marks)keep(operands, start + bit) << bit;
        } else {
            for (uint bit = 0; start + bit < end; bit++) word |= (Marks)keep(operands, start + bit) << bit;
        }
        marks[start / 32] = word;
        kept += popcount(word);
    }
    return kept;
}

INLINE void pack_range(const Operands* operands, local Total* space, local Shared* shared,
                       global const Marks* marks, ulong start, ulong end, global Element* out) {
    // Two words at a time, since the end of each inner loop is a branch that cannot be predicted.
    for (; start < end; start += 64) {
        ulong word = upsample(start + 32 < end ? marks[start / 32 + 1] : 0, marks[start / 32]);
        for (; word != 0; word &= word - 1) {
            *out++ = element(operands, start + popcount(~word & (word - 1)));
        }
    }
}
