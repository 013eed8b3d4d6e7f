// Exact remainders. A division gives a pair: the remainder, and a number whose low bits are those
// of the quotient.

//@ helper divide_long : float double
// For a >= b: long division of the significands, in as many bits at a time as a ulong has room for.
OUT_OF_LINE VECTOR(T, 2) divide_long(T a, T b) {
    if (!(a < INFINITY && b > 0)) return (VECTOR(T, 2))((T)NAN, (T)0);
    int a_exponent, b_exponent;
    T whole = power_of_two(FRACTION_BITS + 1);
    ulong rest = (ulong)(split_exponent(a, &a_exponent) * whole), times = 0;
    ulong divisor = (ulong)(split_exponent(b, &b_exponent) * whole);
    int left = a_exponent - b_exponent;
    do {
        int step = min(left, 63 - FRACTION_BITS);
        ulong digits = (rest << step) / divisor;
        rest = (rest << step) - digits * divisor;
        times = (times << step) + digits;
        left -= step;
    } while (left > 0);
    return (VECTOR(T, 2))(ldexp((T)rest, b_exponent - FRACTION_BITS - 1), AS(T, (U)(times & 127)));
}

//@ helper divide_down : float double
// For a and b without signs. With a small quotient, fma gives the remainder exactly.
VECTOR(T, 2) divide_down(T a, T b) {
    if (a < b) return (VECTOR(T, 2))(a, (T)0);
    if (!(a < b * 0x1p20f && b > 0x1p-100f && b < 0x1p100f)) return divide_long(a, b);
    T rounded = fma(a, reciprocal(b), ROUNDER);
    T rest = fma(ROUNDER - rounded, b, a);
    return rest < 0 ? (VECTOR(T, 2))(rest + b, rounded - 1) : (VECTOR(T, 2))(rest, rounded);
}

//@ builtin fmod : float double
T BODY(T x, T y) { return copysign(divide_down(fabs(x), fabs(y)).x, x); }

//@ helper divide_to_nearest : float double
T divide_to_nearest(T x, T y, private int *low_bits) {
    T b = fabs(y);
    VECTOR(T, 2) division = divide_down(fabs(x), b);
    T rest = division.x;
    uint times = LOW_BITS(division.y);
    if (rest > b - rest || (rest == b - rest && times & 1)) {
        rest -= b;
        times++;
    }
    times &= 127;
    *low_bits = (x < 0) != (y < 0) ? -times : times;
    return AS(T, AS(U, rest) ^ (AS(U, x) & SIGN_BIT));
}

//@ builtin remainder : float double
T BODY(T x, T y) {
    int unused;
    return divide_to_nearest(x, y, &unused);
}

//@ builtin remquo : float double
T BODY(T x, T y, T3 result) {
    int low_bits;
    T rest = divide_to_nearest(x, y, &low_bits);
    *result = low_bits;
    return rest;
}
