// Integer operations with no undefined case. This text comes once for each type T in use, with U as
// its unsigned twin and W as an unsigned type that is not promoted to int.

#define NAMED(operation) PASTE(operation##_, T)
#define WRAPPED(value) NAMED(wrapped)(value)
#define IS_MINUS_ONE(value) ((T)-1 < 0 && (value) == (T)-1)

INLINE T NAMED(wrapped)(W wide) {
#ifdef __NV_CL_C_VERSION
    // NVIDIA's 16-bit negation makes 32768 of -32768, so keep the compiler from narrowing.
    uint hidden = wide;
    __asm__("" : "+r"(hidden));
    if (sizeof(T) == 2) wide = hidden;
#endif
    return PASTE(as_, T)((U)wide);
}

INLINE T NAMED(plus)(T a, T b) { return WRAPPED((W)a + (W)b); }
INLINE T NAMED(minus)(T a, T b) { return WRAPPED((W)a - (W)b); }
INLINE T NAMED(times)(T a, T b) { return WRAPPED((W)a * (W)b); }
INLINE T NAMED(negated)(T a) { return WRAPPED(-(W)a); }
INLINE T NAMED(least)(T a, T b) { return b < a ? b : a; }
INLINE T NAMED(greatest)(T a, T b) { return b > a ? b : a; }

// Compilers take abs of the least integer to be undefined.
INLINE T NAMED(magnitude)(T a) { return NAMED(negated)(a) == a ? a : WRAPPED(abs(a)); }

// The divisor is replaced, since a vectorised division runs in every lane.
INLINE T NAMED(quotient)(T a, T b) {
    T quotient = a / (b == 0 || IS_MINUS_ONE(b) ? (T)1 : b);
    return b == 0 ? (T)0 : IS_MINUS_ONE(b) ? NAMED(negated)(a) : quotient;
}

INLINE T NAMED(modulo)(T a, T b) { return NAMED(minus)(a, NAMED(times)(NAMED(quotient)(a, b), b)); }

INLINE T NAMED(shifted_left)(T a, uint by) { return WRAPPED((W)a << by % (8 * sizeof(T))); }
INLINE T NAMED(shifted_right)(T a, uint by) { return a >> by % (8 * sizeof(T)); }
