// Functions that take numbers apart, round them or choose between them. All are exact.

//@ helper split_exponent : float double
// x = fraction * 2^exponent with 1/2 <= |fraction| < 1, if x is finite and not 0.
T split_exponent(T x, private int *exponent) {
    bool is_tiny = fabs(x) < SMALLEST_NORMAL;
    U bits = AS(U, is_tiny ? x * SUBNORMAL_SCALE : x);
    *exponent = (int)((bits & INFINITY_BITS) >> FRACTION_BITS) -
                (is_tiny ? EXPONENT_BIAS - 1 + SUBNORMAL_SHIFT : EXPONENT_BIAS - 1);
    return AS(T, (bits & ~INFINITY_BITS) | AS(U, (T)0.5f));
}

//@ builtin frexp : float double
T BODY(T x, T2 exponent) {
    int found;
    T fraction = split_exponent(x, &found);
    bool is_ordinary = is_positive_finite(fabs(x));
    *exponent = is_ordinary ? found : 0;
    return is_ordinary ? fraction : x;
}

//@ builtin ilogb : float double
int BODY(T x) {
    int exponent;
    split_exponent(x, &exponent);
    if (is_positive_finite(fabs(x))) return exponent - 1;
    return x == 0 ? FP_ILOGB0 : x != x ? FP_ILOGBNAN : INT_MAX;
}

//@ builtin logb : float double
T BODY(T x) {
    int exponent;
    split_exponent(x, &exponent);
    if (is_positive_finite(fabs(x))) return exponent - 1;
    return x == 0 ? -INFINITY : fabs(x);
}

//@ builtin ldexp : float double
// A step down stops short of the subnormal numbers, so that only the last product is rounded.
T BODY(T x, int n) {
    if (n >= 1 - EXPONENT_BIAS && n <= EXPONENT_BIAS) return x * power_of_two(n);
    int step = n > 0 ? EXPONENT_BIAS : FRACTION_BITS + 2 - EXPONENT_BIAS;
    x *= power_of_two(step);
    n -= step;
    if (n < 1 - EXPONENT_BIAS || n > EXPONENT_BIAS) {
        x *= power_of_two(step);
        n -= step;
    }
    return x * power_of_two(min(max(n, 1 - EXPONENT_BIAS), EXPONENT_BIAS));
}

//@ builtin nextafter : half float double
T BODY(T x, T y) {
    U bits = AS(U, x) + ((x < y) == (x > 0) ? 1 : -1);
    if (x == 0) bits = (AS(U, y) & SIGN_BIT) | 1;
    return x < y || x > y ? AS(T, bits) : x == y ? y : x + y;
}

//@ builtin nan : ushort uint ulong
R BODY(T code) {
#if BITS == 16
    return as_half((ushort)(code | 0x7e00));
#elif BITS == 32
    return as_float(code | 0x7fc00000);
#else
    return as_double(code | 0x7ff8000000000000);
#endif
}

//@ builtin round : float double
// Adding exactly 1/2 would round the number just below 1/2 up.
T BODY(T x) { return trunc(x + copysign(BY_TYPE(0x1.fffffep-2f, 0x1.fffffffffffffp-2), x)); }

//@ builtin fract : half float double
T BODY(T x, T2 whole) {
    T below = floor(x), below_one = AS(T, (U)(AS(U, (T)1) - 1));
    *whole = below;
    if (fabs(x) == (T)INFINITY || x == 0) return copysign((T)0, x);
    T fraction = x - below;
    return fraction > below_one ? below_one : fraction;
}

//@ builtin modf : float double
T BODY(T x, T2 whole) {
    T truncated = trunc(x);
    *whole = truncated;
    return copysign(fabs(x) == INFINITY ? 0 : x - truncated, x);
}

//@ builtin fdim : half float double
T BODY(T x, T y) { return x <= y ? (T)0 : x - y; }

//@ builtin maxmag : float double
T BODY(T x, T y) { return fabs(x) > fabs(y) ? x : fabs(y) > fabs(x) ? y : fmax(x, y); }

//@ builtin minmag : float double
T BODY(T x, T y) { return fabs(x) < fabs(y) ? x : fabs(y) < fabs(x) ? y : fmin(x, y); }
