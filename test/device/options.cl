// The floating-point options choose bodies for the program's own calls, and for no others.
// RUN: %ptx %s -DF=log | FileCheck %s --check-prefix=EXACT
// RUN: %ptx %s -DF=log -cl-fast-relaxed-math | FileCheck %s --check-prefix=FAST
// RUN: %ptx %s -DF=lgamma -cl-fast-relaxed-math | FileCheck %s --check-prefix=EXACT
// The logarithm's exact body takes 1/sqrt(2), which is 1060439283, from its argument's bits.
// EXACT: 1060439283
// FAST-NOT: fma
// FAST: lg2.approx

// RUN: %ptx %s -DF=sqrt | FileCheck %s --check-prefix=SCALED
// RUN: %ptx %s -DF=sqrt -cl-denorms-are-zero | FileCheck %s --check-prefix=FLUSHED
// RUN: %ptx %s -DF=sqrt -cl-denorms-are-zero -cl-fp32-correctly-rounded-divide-sqrt \
// RUN:   | FileCheck %s --check-prefix=ROUNDED
// SCALED: mul.rn.f32
// SCALED: sqrt.approx
// FLUSHED-NOT: mul.rn
// FLUSHED: sqrt.approx
// ROUNDED: sqrt.rn
#ifdef F
kernel void one(global float *p) { *p = F(*p); }
#else

// RUN: %execute -fbuiltin-bodies -cl-fast-relaxed-math %s
// ROUTES: direct ptx
kernel void test(global int *out) {
    float x = out[99] + 0.6f, cosine;
    float values[] = {
        sin(x), cos(x), tan(x), sincos(x, &cosine), sinpi(x), cospi(x), // EXPECT: 56 83 68 56 95 -31
        exp(x), exp2(x), exp10(x), log(x), log2(x), log10(x), // EXPECT: 182 152 398 -51 -74 -22
        pow(-x, 3.0f), pow(-x, 2.0f), pow(-x, 4.0f), powr(x, x), // EXPECT: -22 36 13 74
        pown(-x, -3), rootn(-x, 3), sqrt(x), rsqrt(x),           // EXPECT: -463 -84 77 129
        half_exp2(x), half_recip(x), half_rsqrt(x), half_sqrt(x), // EXPECT: 152 167 129 77
        half_divide(1, x), half_powr(x, x),                       // EXPECT: 167 74
    };
    for (uint i = 0; i < sizeof values / sizeof *values; i++) *out++ = rint(100 * values[i]);
    *out = rint(100 * cosine); // EXPECT: 83
}
#endif
