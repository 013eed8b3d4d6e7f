// Logarithms and inverse hyperbolic functions. The GPU's instruction is not accurate enough near 1.

//@ helper exponent_field : float double
// Subtracting the result from the bits of a normal x puts it between 1/sqrt(2) and sqrt(2).
U exponent_field(T x) {
    uint above = (uint)TOP_WORD(x) - TOP_WORD(M_SQRT1_2);
    return (U)(above & (uint)TOP_WORD(-INFINITY)) << (BITS - 32);
}

//@ helper field_value : float double
// The exponent in such a field, plus `offset`.
T field_value(U field, T offset) {
    return fma((T)(int)(field >> (BITS - 32)), BY_TYPE(0x1p-23f, 0x1p-20), offset);
}

//@ helper made_normal : float double
// Scales a subnormal number up. What it does to a negative one does not matter.
T made_normal(T x) { return TOP_WORD(x) < TOP_WORD(SMALLEST_NORMAL) ? x * SUBNORMAL_SCALE : x; }

//@ helper split_near_one : float double
// A positive finite x is (1 + f) * 2^e. Gives f and e.
VECTOR(T, 2) split_near_one(T x) {
    bool is_tiny = TOP_WORD(x) < TOP_WORD(SMALLEST_NORMAL);
    T normal = made_normal(x);
    U field = exponent_field(normal);
    return (VECTOR(T, 2))(AS(T, AS(U, normal) - field) - 1,
                          field_value(field, is_tiny ? (T)-SUBNORMAL_SHIFT : 0));
}

//@ helper log1p_near_zero : float
float log1p_near_zero(float f) { return fma(log1p_polynomial(f) * f, f, f); }

//@ helper log1p_near_zero : double
// log1p(f) = 2 atanh(s) for s = f / (2 + f). As 2s = f - sf, an error in s matters little.
double log1p_near_zero(double f) {
    double s = f * reciprocal(2 + f), square = s * s;
    return fma(s, fma(atanh_polynomial(square), square, -f), f);
}

//@ helper checked_log : float double
// Any logarithm of x, given what it is if x is positive and finite. Here, x is not subnormal.
T checked_log(T x, T usual) {
    if (is_positive_normal(x)) return usual;
    return BY_TYPE(native_log2(x), x == 0 ? -INFINITY : fma(x, (T)INFINITY, (T)INFINITY));
}

//@ builtin log : float double
T BODY(T x) {
    VECTOR(T, 2) split = split_near_one(x);
    T result = fma(split.y, LN_2_1, log1p_near_zero(split.x));
    return checked_log(made_normal(x), result);
}

//@ builtin log2 : float double
T BODY(T x) {
    VECTOR(T, 2) split = split_near_one(x);
    T result = fma(log1p_near_zero(split.x), LOG2_E_1, split.y);
    return checked_log(made_normal(x), result);
}

//@ builtin log10 : float double
T BODY(T x) {
    VECTOR(T, 2) split = split_near_one(x);
    T small = fma(log1p_near_zero(split.x), (T)M_LOG10E, split.y * LOG10_2_2);
    return checked_log(made_normal(x), fma(split.y, LOG10_2_1, small));
}

//@ builtin log1p : float double
// f = x / 2^e + (1 / 2^e - 1) has none of the rounding error of 1 + x. 4 / 2^e is always normal.
T BODY(T x) {
    T sum = 1 + x;
    U field = exponent_field(sum);
    T f = AS(T, AS(U, x) - field) + fma(AS(T, AS(U, (T)4) - field), (T)0.25f, (T)-1);
    T result = fma(field_value(field, 0), LN_2_1, log1p_near_zero(f));
    return checked_log(sum, copysign(result, x));
}

//@ helper HUGE_FOR_INVERSES
// From here on, asinh(x) and acosh(x) round to ln(2x).
#define HUGE_FOR_INVERSES BY_TYPE(0x1p24f, 0x1p53)

//@ builtin asinh : float double
T BODY(T x) {
    T a = fabs(x);
    bool is_huge = a > HUGE_FOR_INVERSES;
    T excess = fma(a * a, reciprocal(1 + normal_sqrt(fma(a, a, (T)1))), a);
    return copysign(log1p(is_huge ? a : excess) + (is_huge ? LN_2_1 : 0), x);
}

//@ builtin acosh : float double
T BODY(T x) {
    bool is_huge = x > HUGE_FOR_INVERSES;
    T above = x - 1, excess = above + normal_sqrt(fma(above, x, above));
    return log1p(is_huge ? x : excess) + (is_huge ? LN_2_1 : x < 1 ? NAN : 0);
}

//@ builtin atanh : float double
T BODY(T x) {
    T a = fabs(x), ratio = a < 1 ? quotient(2 * a, 1 - a) : a == 1 ? INFINITY : NAN;
    return copysign(0.5f * log1p(ratio), x);
}
