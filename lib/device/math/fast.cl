// The native_ and half_ functions that are not one instruction, and the bodies that the relaxed
// options allow (OpenCL C, "Relative Error as ULPs").

//@ builtin native_exp half_exp : float
float BODY(float x) { return native_exp2(x * M_LOG2E_F); }

//@ builtin native_exp10 half_exp10 : float
float BODY(float x) { return native_exp2(x * LOG2_10_1); }

//@ builtin native_log : float
float BODY(float x) { return native_log2(x) * M_LN2_F; }

//@ builtin native_log10 : float
float BODY(float x) { return native_log2(x) * LOG10_2_1; }

//@ builtin native_powr : float
float BODY(float x, float y) { return native_exp2(y * native_log2(x)); }

//@ builtin native_tan : float
float BODY(float x) { return native_sin(x) * native_recip(native_cos(x)); }

//@ builtin half_exp2 half_recip half_rsqrt half_sqrt : float
#define NATIVE_half_exp2 native_exp2
#define NATIVE_half_recip native_recip
#define NATIVE_half_rsqrt native_rsqrt
#define NATIVE_half_sqrt native_sqrt
float BODY(float x) { return JOIN(NATIVE_, NAME)(x); }

//@ builtin half_divide : float
float BODY(float x, float y) { return x / y; }

//@ builtin half_log2 : float
// Near 1, the instruction's absolute error is too many ulps.
float BODY(float x) {
    float f = x - 1;
    return fabs(f) < 0x1p-7f ? f * fma(f, -0.5f * M_LOG2E_F, M_LOG2E_F) : native_log2(x);
}

//@ builtin half_log : float
float BODY(float x) { return half_log2(x) * M_LN2_F; }

//@ builtin half_log10 : float
float BODY(float x) { return half_log2(x) * LOG10_2_1; }

//@ builtin half_powr : float
float BODY(float x, float y) { return powr(x, y); }

//@ builtin half_sin half_cos : float
// They need to be right only up to 2^16, but there also near their zeros. Beyond that, a finite
// argument must still give a value between -1 and 1.
#define QUARTERS_half_sin 0
#define QUARTERS_half_cos 1
float BODY(float x) {
    float2 angle = reduce_small_angle(fabs(x) > 0x1p16f ? x * 0 : x);
    return turned_sine(angle.x, LOW_BITS(angle.y) + JOIN(QUARTERS_, NAME));
}

//@ builtin half_tan : float
float BODY(float x) { return half_sin(x) * native_recip(half_cos(x)); }

//@ builtin sqrt : float inexact flushing
float BODY(float x) { return native_sqrt(x); }

//@ builtin rsqrt exp2 : float flushing
float BODY(float x) { return JOIN(native_, NAME)(x); }

//@ builtin sin cos tan exp exp10 log log2 log10 : float relaxed
float BODY(float x) { return JOIN(native_, NAME)(x); }

//@ builtin sincos : float relaxed
float BODY(float x, T2 cosine) {
    *cosine = native_cos(x);
    return native_sin(x);
}

//@ builtin sinpi : float relaxed
float BODY(float x) { return native_sin(x * M_PI_F); }

//@ builtin cospi : float relaxed
float BODY(float x) { return native_cos(x * M_PI_F); }

//@ builtin powr : float relaxed
float BODY(float x, float y) { return native_powr(x, y); }

//@ builtin pow : float relaxed
float BODY(float x, float y) {
    if (y == 2) return x * x;
    float result = native_powr(fabs(x), y);
    return is_odd_integer(y) ? copysign(result, x) : result;
}

//@ builtin pown : float relaxed
float BODY(float x, int n) {
    if (n == 2) return x * x;
    float result = native_powr(fabs(x), (float)n);
    return n & 1 ? copysign(result, x) : result;
}

//@ builtin rootn : float relaxed
float BODY(float x, int n) {
    float result = native_powr(fabs(x), native_recip((float)n));
    return n & 1 ? copysign(result, x) : result;
}
