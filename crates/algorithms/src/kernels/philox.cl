// Philox4x32-10, from Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy as 1, 2, 3".
// A block of 128 bits gives PER_BLOCK of the type Number, whose unsigned twin is Bits.

INLINE void philox(ulong seed, ulong stream, ulong block, uint* words) {
    uint a = block, b = block >> 32, c = stream, d = stream >> 32;
    uint low_key = seed, high_key = seed >> 32;
    UNROLLED for (uint step = 0; step < 10; step++) {
        ulong first = (ulong)a * 0xD2511F53u, second = (ulong)c * 0xCD9E8D57u;
        a = (uint)(second >> 32) ^ b ^ low_key;
        b = second;
        c = (uint)(first >> 32) ^ d ^ high_key;
        d = first;
        low_key += 0x9E3779B9u;
        high_key += 0xBB67AE85u;
    }
    words[0] = a, words[1] = b, words[2] = c, words[3] = d;
}

// The bits of the nth number, with the block read from its low end.
INLINE Bits bits_of_number(const uint* words, uint n) {
#if PER_BLOCK == 2
    return (ulong)words[2 * n + 1] << 32 | words[2 * n];
#else
    return words[n / (PER_BLOCK / 4)] >> n % (PER_BLOCK / 4) * 8 * sizeof(Bits);
#endif
}

#if FLOATS
// In [0, 1), from as many of the high bits as a Number holds exactly.
INLINE Number unit_interval(Bits bits) {
#if DOUBLE
    return (Number)(bits >> 11) * 0x1p-53;
#else
    return (Number)(bits >> 8) * 0x1p-24f;
#endif
}
#endif
