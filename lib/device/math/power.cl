// Powers, as exp(y * log(x)). The exponential magnifies the product's error, so the logarithm and
// the product are pairs of a number and its small correction. Their base is 2 for float and e for
// double.

//@ helper atanh_argument : float double
// s = f / (2 + f) as a pair.
VECTOR(T, 2) atanh_argument(T f) {
    T inverse = reciprocal(2 + f), s = f * inverse;
    return (VECTOR(T, 2))(s, fma(-s, f, fma(s, (T)-2, f)) * inverse);
}

//@ helper log_terms : float
float2 log_terms(float f, float e) {
    float2 s = atanh_argument(f);
    float factor = 2 * LOG2_E_1, square = s.x * s.x;
    float high = fma(s.x, factor, e), low = fma(s.x, factor, e - high);
    low = fma(s.y, fma(square, factor, factor), low);
    return (float2)(high, fma(s.x, fma(pow_polynomial(square), square, 2 * LOG2_E_2), low));
}

//@ helper log_terms : double
// For double, the cubic term too must be almost exact.
double2 log_terms(double f, double e) {
    double2 s = atanh_argument(f);
    double square = s.x * s.x, cube = square * s.x;
    double cube_error = fma(fma(s.x, s.x, -square), s.x, fma(square, s.x, -cube));
    double whole = e * SHORT_LN_2_1, linear = fma(s.x, 2.0, whole);
    double high = fma(cube, TWO_THIRDS_1, linear);
    double low = fma(s.x, 2.0, whole - linear) + fma(cube, TWO_THIRDS_1, linear - high);
    low = fma(s.y, fma(square, 2.0, 2.0), fma(cube_error, TWO_THIRDS_1, low));
    low = fma(cube, fma(pow_polynomial(square), square, TWO_THIRDS_2), low);
    return (double2)(high, fma(e, SHORT_LN_2_2, low));
}

//@ helper log_as_pair : float double
VECTOR(T, 2) log_as_pair(T x) {
    VECTOR(T, 2) split = split_near_one(x), terms = log_terms(split.x, split.y);
    T sum = terms.x + terms.y;
    return (VECTOR(T, 2))(checked_log(made_normal(x), sum), terms.y - (sum - terms.x));
}

//@ helper pair_times : float double
VECTOR(T, 2) pair_times(VECTOR(T, 2) pair, T y) {
    T product = pair.x * y;
    return (VECTOR(T, 2))(product, fma(pair.y, y, fma(pair.x, y, -product)));
}

//@ helper exp_of_pair : float
// Where the result is 0 or infinite, the correction may be anything.
float exp_of_pair(float2 pair) {
    float rounded = fmin(fmax(pair.x, -126.0f), 127.0f) + ROUNDER;
    float rest = pair.x - (rounded - ROUNDER);
    if (fabs(pair.x) < 256) rest += pair.y;
    return native_exp2(rest) * power_of_two(LOW_BITS(rounded));
}

//@ helper exp_of_pair : double
double exp_of_pair(double2 pair) {
    double2 reduced = reduce_by_ln2(pair.x);
    return exp_from_parts(reduced.x + pair.y, reduced.y, 0);
}

//@ builtin powr : float double
// Each special value follows from IEEE 754's arithmetic on the logarithm.
T BODY(T x, T y) { return exp_of_pair(pair_times(log_as_pair(x), y)); }

//@ helper is_odd_integer : float double
bool is_odd_integer(T y) { return fabs(fma(trunc(0.5f * y), (T)-2, y)) == 1; }

//@ builtin pow : float double
// The commonest exponent is a constant 2, which leaves only the first line.
T BODY(T x, T y) {
    if (y == 2) return x * x;
    T result = powr(fabs(x), y);
    if (AS(I, x) < 0) {
        if (is_odd_integer(y)) result = -result;
        if (trunc(y) != y && is_positive_finite(-x)) result = NAN;
        if (x == -1 && fabs(y) == INFINITY) result = 1;
    }
    return x == 1 || y == 0 ? 1 : result;
}

//@ builtin pown : float double
T BODY(T x, int n) {
    if ((uint)n < 8) {
        T square = x * x;
        return (n & 1 ? x : 1) * (n & 2 ? square : 1) * (n & 4 ? square * square : 1);
    }
    T y = n;
    VECTOR(T, 2) logarithm = log_as_pair(fabs(x)), product = pair_times(logarithm, y);
#if BITS == 32
    product.y = fma(logarithm.x, ((T)(n & ~255) - y) + (T)(n & 255), product.y); // y is rounded
#endif
    T result = exp_of_pair(product);
    return n & 1 ? copysign(result, x) : result;
}

//@ builtin rootn : float double
T BODY(T x, int n) {
    T y = reciprocal((T)n);
    VECTOR(T, 2) logarithm = log_as_pair(n & 1 ? fabs(x) : x), product = pair_times(logarithm, y);
    product.y = fma(product.x, fma(-y, (T)n, (T)1), product.y);
    T result = n ? exp_of_pair(product) : NAN;
    return n & 1 ? copysign(result, x) : result;
}
