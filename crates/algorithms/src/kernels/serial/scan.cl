// Scans a chunk with one work-item. With ADDS it is a plain sum of input0, taken 16 at a time.

#if ADDS
typedef PASTE(COMBINED, 16) Vector;

INLINE Vector moved_up_one(Vector v) { return (Vector)((Total)0, v.s012, v.s3456, v.s789abcde); }

INLINE Vector running_sums(Vector v) {
    Vector zero = 0;
    v += moved_up_one(v);
    v += (Vector)(zero.s01, v.s01, v.s2345, v.s6789abcd);
    v += (Vector)(zero.s0123, v.s0123, v.s456789ab);
    return v + (Vector)(zero.lo, v.lo);
}
#endif

// Returns the carry for what follows.
INLINE Total scan_range(const Operands* operands, local Total* space, local Total* tile,
                        global Total* out, ulong start, ulong end, Total carry, bool inclusive) {
    for (; start < end; start += TILE) {
        ulong i = start, stop = min(start + TILE, end);
        Total part = NOTHING;
#if ADDS
        Vector before = 0;
        for (; i + 16 <= stop; i += 16) {
            Vector sums = running_sums(vload16(0, operands->input0 + i));
            vstore16(carry + (before + (inclusive ? sums : moved_up_one(sums))), 0, out + i);
            before += sums.sf;
        }
        part = before.s0;
#endif
        for (; i < stop; i++) {
            Total through = JOIN(part, element(operands, i));
            out[i] = JOIN(carry, inclusive ? through : part);
            part = through;
        }
        carry = JOIN(carry, part);
    }
    return carry;
}
