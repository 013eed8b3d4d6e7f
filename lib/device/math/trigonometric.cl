// Sines, cosines and tangents. An angle is reduced to a pair: a rest of at most about pi/4, and a
// number whose low bits count the quarter turns that were taken off.

//@ helper reduce_huge_angle : float double
// Payne and Hanek's method. Of 2/pi, only 192 bits matter: earlier ones add whole turns.
OUT_OF_LINE VECTOR(T, 2) reduce_huge_angle(T x) {
    U bits = AS(U, fabs(x));
    if (bits >= INFINITY_BITS) return (T)NAN;
    ulong significand = (bits & ~INFINITY_BITS) | (U)1 << FRACTION_BITS;
    uint first_bit = (uint)(bits >> FRACTION_BITS) - EXPONENT_BIAS - FRACTION_BITS + 126;
    constant ulong *words = two_over_pi + first_bit / 64;
    uint shift = first_bit % 64;
    ulong window0 = words[0] << shift | words[1] >> 1 >> (63 - shift);
    ulong window1 = words[1] << shift | words[2] >> 1 >> (63 - shift);
    ulong window2 = words[2] << shift | words[3] >> 1 >> (63 - shift);

    // The angle in quarter turns, with 2 bits before the point and 126 after it.
    ulong carried = mul_hi(significand, window2), low = significand * window1 + carried;
    ulong high = significand * window0 + mul_hi(significand, window1) + (low < carried);
    uint quarters = (high + (1UL << 61)) >> 62;
    high = high << 2 | low >> 62;
    low <<= 2;
    ulong sign = (long)high >> 63;
    high ^= sign;
    low ^= sign;

    // No double is within 2^-62 of a quarter turn, so `high` is not 0.
    uint zeros = clz(high);
    ulong fraction = high << zeros | low >> 1 >> (63 - zeros);
    T rest = (T)mul_hi(fraction, 0xc90fdaa22168c235UL) * power_of_two(-63 - zeros); // pi/2 * 2^63
    if ((sign != 0) != (x < 0)) rest = -rest;
    return (VECTOR(T, 2))(rest, AS(T, (U)((x < 0 ? -quarters : quarters) & 3)));
}

//@ helper reduce_small_angle : float double
VECTOR(T, 2) reduce_small_angle(T x) {
    T rounded = fma(x, (T)M_2_PI, ROUNDER), n = rounded - ROUNDER;
    T rest = fma(n, -HALF_PI_3, fma(n, -HALF_PI_2, fma(n, -HALF_PI_1, x)));
    return (VECTOR(T, 2))(rest, rounded);
}

//@ helper reduce_angle : float double
VECTOR(T, 2) reduce_angle(T x) {
    VECTOR(T, 2) angle = reduce_small_angle(x);
    if (BY_TYPE(fabs(x) > 0x1p17f, (TOP_WORD(x) & INT_MAX) > TOP_WORD(0x1p40)))
        angle = reduce_huge_angle(x);
    return angle;
}

//@ helper reduce_half_turns : float double
// The same for pi * x. Taking off whole turns first is exact, and makes an infinity NaN.
VECTOR(T, 2) reduce_half_turns(T x) {
    T within_turn = fma(rint(0.5f * x), (T)-2, x);
    T rounded = fma(within_turn, (T)2, ROUNDER);
    T rest = fma(rounded - ROUNDER, (T)-0.5f, within_turn);
    return (VECTOR(T, 2))(rest * (T)M_PI, rounded);
}

//@ helper sine_and_cosine : float double
// Of a rest. Adding 0 to the cube keeps the sign of a zero sine.
VECTOR(T, 2) sine_and_cosine(T rest) {
    T square = rest * rest;
    return (VECTOR(T, 2))(fma(sine_polynomial(square), fma(square, rest, (T)0), rest),
                          fma(cosine_polynomial(square), square, (T)1));
}

//@ helper turned_sine : float
// sin(rest + quarters * pi/2)
float turned_sine(float rest, uint quarters) {
    float2 both = sine_and_cosine(rest);
    return flip_sign(quarters & 1 ? both.y : both.x, quarters);
}

//@ helper turned_sine : double
// Most GPUs choose between coefficients much faster than they evaluate a second polynomial.
double turned_sine(double rest, uint quarters) {
    bool is_cosine = quarters & 1;
    double square = rest * rest, first = is_cosine ? 1 : rest;
    double sum = sine_or_cosine_polynomial(square, is_cosine);
    return flip_sign(fma(sum, fma(square, first, 0.0), first), quarters);
}

//@ helper turned_tangent : float
float turned_tangent(float rest, uint quarters) {
    float square = rest * rest, tangent = fma(tangent_polynomial(square) * square, rest, rest);
    return quarters & 1 ? reciprocal(-tangent) : tangent;
}

//@ helper turned_tangent : double
double turned_tangent(double rest, uint quarters) {
    double2 both = sine_and_cosine(rest);
    return quotient(quarters & 1 ? -both.y : both.x, quarters & 1 ? both.x : both.y);
}

//@ builtin sin : float double
T BODY(T x) {
    VECTOR(T, 2) angle = reduce_angle(x);
    return turned_sine(angle.x, LOW_BITS(angle.y));
}

//@ builtin cos : float double
T BODY(T x) {
    VECTOR(T, 2) angle = reduce_angle(x);
    return turned_sine(angle.x, LOW_BITS(angle.y) + 1);
}

//@ builtin sincos : float double
T BODY(T x, T2 cosine) {
    VECTOR(T, 2) angle = reduce_angle(x), both = sine_and_cosine(angle.x);
    uint quarters = LOW_BITS(angle.y);
    *cosine = flip_sign(quarters & 1 ? both.x : both.y, quarters + 1);
    return flip_sign(quarters & 1 ? both.y : both.x, quarters);
}

//@ builtin tan : float double
T BODY(T x) {
    VECTOR(T, 2) angle = reduce_angle(x);
    T tangent = turned_tangent(angle.x, LOW_BITS(angle.y));
    return BY_TYPE(tangent, x == 0 ? x : tangent);
}

//@ builtin sinpi : float double
T BODY(T x) {
    VECTOR(T, 2) angle = reduce_half_turns(x);
    T sine = turned_sine(angle.x, LOW_BITS(angle.y));
    return sine == 0 ? copysign((T)0, x) : sine;
}

//@ builtin cospi : float double
T BODY(T x) {
    VECTOR(T, 2) angle = reduce_half_turns(x);
    T cosine = turned_sine(angle.x, LOW_BITS(angle.y) + 1);
    return cosine == 0 ? 0 : cosine;
}

//@ builtin tanpi : float double
T BODY(T x) {
    VECTOR(T, 2) angle = reduce_half_turns(x);
    uint quarters = LOW_BITS(angle.y);
    if (angle.x == 0) return flip_sign(quarters & 1 ? INFINITY : copysign((T)0, x), quarters);
    return turned_tangent(angle.x, quarters);
}
