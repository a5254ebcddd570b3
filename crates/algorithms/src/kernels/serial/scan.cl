// Scans a chunk with one work-item. With ADDS it is a plain sum of input0, taken 16 at a time.

#if ADDS
typedef PASTE(COMBINED, 16) Vector;
typedef PASTE(COMBINED_BITS, 16) Bits;

// Keeps the lanes whose index has one of these bits, and sets the others to zero.
INLINE Vector where(COMBINED_BITS bits, Vector v) {
    Bits index = (Bits)(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return (index & bits) != (Bits)0 ? v : (Vector)0;
}

INLINE Vector moved_up_one(Vector v) { return where(15, v.s00123456789abcde); }

// Within each four first, as moves between the parts of a register are dear.
INLINE Vector running_sums(Vector v) {
    v += where(3, v.s00124456889accde);
    v += where(2, v.s010145458989cdcd);
    Vector fours = v.s33337777bbbbffff, below = where(12, fours.s01230123456789ab);
    return v + below + where(8, (fours + below).s0123456701234567);
}
#endif

// With STREAMS the output is too large for the caches, so it is written past them. That spares
// reading it first.
#if STREAMS && TILE % 16 == 0 && defined(__clang__)
#define STORE_PAST_CACHES(vector, to) __builtin_nontemporal_store(vector, (global Vector*)(to))
#else
#define STORE_PAST_CACHES(vector, to) vstore16(vector, 0, to)
#endif

// Returns the carry for what follows.
INLINE Total scan_range(const Operands* operands, local Total* space, local Total* tile,
                        global Total* out, ulong start, ulong end, Total carry, bool inclusive) {
#if ADDS
    global Total* first = out + start;
    bool streams = STREAMS && end - start >= 16 && out != operands->input0
        && (size_t)first % sizeof(Vector) == 0;
#endif
    for (; start < end; start += TILE) {
        ulong i = start, stop = min(start + TILE, end);
        Total part = NOTHING;
#if ADDS
        Vector before = 0;
        for (; i + 16 <= stop; i += 16) {
            Vector sums = running_sums(vload16(0, operands->input0 + i));
            Vector results = carry + (before + (inclusive ? sums : moved_up_one(sums)));
            if (streams) STORE_PAST_CACHES(results, out + i);
            else vstore16(results, 0, out + i);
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
#if ADDS
    // An atomic operation makes such stores visible to other cores.
    if (streams) atomic_or((volatile global uint*)first, 0);
#endif
    return carry;
}
