// Square and cube roots. The GPU's approximations take subnormal numbers for 0, so those are scaled.

//@ builtin sqrt : float inexact
float BODY(float x) {
    bool is_tiny = fabs(x) < FLT_MIN;
    float root = native_sqrt(is_tiny ? x * 0x1p24f : x);
    return is_tiny ? root * 0x1p-12f : root;
}

//@ builtin rsqrt : float
float BODY(float x) {
    bool is_tiny = fabs(x) < FLT_MIN;
    float root = native_rsqrt(is_tiny ? x * 0x1p24f : x);
    return is_tiny ? root * 0x1p12f : root;
}

//@ helper unusual_rsqrt
OUT_OF_LINE double unusual_rsqrt(double x) { return 1 / sqrt(x); }

//@ builtin rsqrt : double
double BODY(double x) { return is_positive_normal(x) ? normal_rsqrt(x) : unusual_rsqrt(x); }

//@ builtin cbrt : float
// An estimate, and one step of Newton's method.
float BODY(float x) {
    bool is_tiny = fabs(x) < FLT_MIN;
    float a = is_tiny ? fabs(x) * 0x1p24f : fabs(x);
    float root = native_exp2(native_log2(a) * (1.0f / 3));
    root = fma(fma(a, native_recip(root * root), -root), 1.0f / 3, root);
    return is_positive_finite(a) ? copysign(is_tiny ? root * 0x1p-8f : root, x) : x + x;
}

//@ builtin cbrt : double
// |x| = a * 8^thirds with 1/2 <= a < 4. Each step adds the 21 bits of the estimate.
double BODY(double x) {
    int exponent;
    double a = split_exponent(fabs(x), &exponent);
    int thirds = (uint)(exponent + 1200) / 3 - 400;
    a *= power_of_two(exponent - 3 * thirds);
    float estimate = native_exp2(native_log2((float)a) * (1.0f / 3));
    double root = estimate, slope = native_recip(3 * estimate * estimate);
    root = fma(fma(-root * root, root, a), slope, root);
    root = fma(fma(-root * root, root, a), slope, root);
    return is_positive_finite(fabs(x)) ? copysign(root * power_of_two(thirds), x) : x + x;
}

//@ builtin hypot : float
// As integers, the magnitudes keep their order and NaN is the largest.
float BODY(float x, float y) {
    uint a = as_uint(fabs(x)), b = as_uint(fabs(y)), larger = max(a, b), smaller = min(a, b);
    uint unit = clamp(larger & INFINITY_BITS, as_uint(FLT_MIN), as_uint(0x1p126f));
    float scale = as_float(2 * as_uint(1.0f) - unit);
    float p = as_float(larger) * scale, q = as_float(smaller) * scale;
    float result = smaller ? native_sqrt(fma(p, p, q * q)) * as_float(unit) : as_float(larger);
    return smaller == INFINITY_BITS ? INFINITY : result;
}

//@ builtin hypot : double
double BODY(double x, double y) {
    double result = x == 0 || y == 0 ? fabs(x + y) : length((double2)(x, y));
    return fmax(fabs(x), fabs(y)) == INFINITY ? INFINITY : result;
}
