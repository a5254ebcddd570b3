// The Box-Muller transform for a floating-point type Number.
//
// Devices differ in log, sqrt, sin and even division, but all round sums and products alike. So
// these functions use nothing else, and give the same bits everywhere.

#if DOUBLE
#define REAL(literal) literal
#define MANTISSA_BITS 52
#define EXPONENT_BIAS 1023
#define NEWTON_STEPS 4
#define SERIES_TERMS 10
#else
#define REAL(literal) literal##f
#define MANTISSA_BITS 23
#define EXPONENT_BIAS 127
#define NEWTON_STEPS 3
#define SERIES_TERMS 5
#endif

#define BITS_OF(number) PASTE(as_, Bits)(number)
#define FROM_BITS(bits) PASTE(as_, Number)((Bits)(bits))

// 1/3, 1/5, 1/7 and so on.
constant Number ODD_INVERSES[] = {
    REAL(0.33333333333333333), REAL(0.2), REAL(0.14285714285714286), REAL(0.11111111111111111),
    REAL(0.090909090909090909), REAL(0.076923076923076923), REAL(0.066666666666666667),
    REAL(0.058823529411764706), REAL(0.052631578947368421), REAL(0.047619047619047619),
};

// 1/2!, 1/3!, 1/4! and so on.
constant Number FACTORIAL_INVERSES[] = {
    REAL(0.5), REAL(0.16666666666666667), REAL(4.1666666666666667e-2), REAL(8.3333333333333333e-3),
    REAL(1.3888888888888889e-3), REAL(1.9841269841269841e-4), REAL(2.4801587301587302e-5),
    REAL(2.7557319223985891e-6), REAL(2.7557319223985891e-7), REAL(2.5052108385441719e-8),
    REAL(2.0876756987868099e-9), REAL(1.6059043836821615e-10), REAL(1.1470745597729725e-11),
    REAL(7.6471637318198165e-13), REAL(4.7794773323873853e-14), REAL(2.8114572543455208e-15),
    REAL(1.5619206968586226e-16), REAL(8.2206352466243297e-18), REAL(4.1103176233121649e-19),
    REAL(1.9572941063391261e-20),
};

// With x = m * 2^e and m near 1, ln x is e ln 2 + 2 atanh((m - 1) / (m + 1)).
INLINE Number logarithm(Number x) {
    Bits to_one = BITS_OF(REAL(1.0)) - BITS_OF(REAL(0.70710678118654752));
    int e = (int)((BITS_OF(x) + to_one) >> MANTISSA_BITS) - EXPONENT_BIAS;
    Number m = FROM_BITS(BITS_OF(x) - ((Bits)e << MANTISSA_BITS));
    Number divisor = m + 1, inverse = REAL(0.985) - REAL(0.239) * divisor;
    UNROLLED for (uint step = 0; step < NEWTON_STEPS; step++) inverse *= 2 - divisor * inverse;
    Number s = (m - 1) * inverse, square = s * s, series = 0;
    UNROLLED for (int n = SERIES_TERMS - 1; n >= 0; n--) series = (series + ODD_INVERSES[n]) * square;
    return e * REAL(0.69314718055994531) + 2 * (s + s * series);
}

INLINE Number square_root(Number x) {
    // Halving and negating the exponent comes within 4% of the root's inverse.
    Bits guess = (Bits)(3 * EXPONENT_BIAS) << (MANTISSA_BITS - 1);
    Number inverse = FROM_BITS(guess - ((Bits)17 << (MANTISSA_BITS - 8)) - (BITS_OF(x) >> 1));
    UNROLLED for (uint step = 0; step < NEWTON_STEPS; step++) {
        inverse *= REAL(1.5) - REAL(0.5) * x * inverse * inverse;
    }
    return x * inverse;
}

// Turns two uniform words into two independent normal numbers.
INLINE void normal_pair(Bits for_radius, Bits for_angle, Number* pair) {
    // In (0, 1]. Small values keep all their bits, so the tails reach far.
    Number uniform = ((Number)(for_radius >> 1) + REAL(0.5)) * (DOUBLE ? REAL(0x1p-63) : REAL(0x1p-31));
    Number radius = square_root(0 - 2 * logarithm(uniform));

    // The high bits give an angle within an eighth of a turn of 0, and the two lowest a quadrant.
    Number angle = (unit_interval(for_angle) - REAL(0.5)) * REAL(1.5707963267948966);
    Number square = angle * angle, even = 0, odd = 0;
    UNROLLED for (int n = SERIES_TERMS - 1; n >= 0; n--) {
        even = (FACTORIAL_INVERSES[2 * n] - even) * square;
        odd = (FACTORIAL_INVERSES[2 * n + 1] - odd) * square;
    }
    Number x = radius * (1 - even), y = radius * (angle - angle * odd);
    Number sign = for_angle & 2 ? -1 : 1;
    pair[0] = sign * (for_angle & 1 ? -y : x);
    pair[1] = sign * (for_angle & 1 ? x : y);
}
