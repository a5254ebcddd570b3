// The operations that integer.cl names, for a floating-point type T.

#define NAMED(operation) PASTE(operation##_, T)

INLINE T NAMED(plus)(T a, T b) { return a + b; }
INLINE T NAMED(minus)(T a, T b) { return a - b; }
INLINE T NAMED(times)(T a, T b) { return a * b; }
INLINE T NAMED(negated)(T a) { return -a; }
INLINE T NAMED(magnitude)(T a) { return fabs(a); }
INLINE T NAMED(quotient)(T a, T b) { return a / b; }
INLINE T NAMED(modulo)(T a, T b) { return fmod(a, b); }

// Not fmin and fmax, which need not skip a signalling NaN.
INLINE T NAMED(least)(T a, T b) { return b < a || a != a ? b : a; }
INLINE T NAMED(greatest)(T a, T b) { return b > a || a != a ? b : a; }
