// Math, common and geometric functions. `z` is a zero that the compiler cannot see.
// RUN: %execute %s
// A driver takes seconds to build this, and the llvm-optimized route covers the LLVM one.
// ROUTES: direct optimized llvm-optimized ptx

// Results are compared in hundredths.
#define PUT(value) *out++ = (int)round((value) * 100.0f)

kernel void test(global int *out) {
    float z = out[1023], x = z + 0.6f, y = z + 2.75f;
    PUT(acos(x)); // EXPECT: 93
    PUT(acosh(y)); // EXPECT: 167
    PUT(acospi(x)); // EXPECT: 30
    PUT(asin(x)); // EXPECT: 64
    PUT(asinh(y)); // EXPECT: 174
    PUT(asinpi(x)); // EXPECT: 20
    PUT(atan(y)); // EXPECT: 122
    PUT(atanh(x)); // EXPECT: 69
    PUT(atanpi(y)); // EXPECT: 39
    PUT(cbrt(y)); // EXPECT: 140
    PUT(ceil(y)); // EXPECT: 300
    PUT(cos(y)); // EXPECT: -92
    PUT(cosh(y)); // EXPECT: 785
    PUT(cospi(y)); // EXPECT: -71
    PUT(erf(x)); // EXPECT: 60
    PUT(erfc(x)); // EXPECT: 40
    PUT(exp(y)); // EXPECT: 1564
    PUT(exp2(y)); // EXPECT: 673
    PUT(exp10(x)); // EXPECT: 398
    PUT(expm1(y)); // EXPECT: 1464
    PUT(floor(y)); // EXPECT: 200
    PUT(lgamma(y)); // EXPECT: 48
    PUT(log(y)); // EXPECT: 101
    PUT(log2(y)); // EXPECT: 146
    PUT(log10(y)); // EXPECT: 44
    PUT(log1p(y)); // EXPECT: 132
    PUT(logb(y)); // EXPECT: 100
    PUT(rsqrt(y)); // EXPECT: 60
    PUT(sin(y)); // EXPECT: 38
    PUT(sinh(y)); // EXPECT: 779
    PUT(sinpi(y)); // EXPECT: 71
    PUT(sqrt(y)); // EXPECT: 166
    PUT(tan(y)); // EXPECT: -41
    PUT(tanh(y)); // EXPECT: 99
    PUT(tanpi(x)); // EXPECT: -308
    PUT(tgamma(y)); // EXPECT: 161
    PUT(degrees(x)); // EXPECT: 3438
    PUT(radians(y)); // EXPECT: 5
    PUT(fabs(-y)); // EXPECT: 275
    PUT(trunc(-y)); // EXPECT: -200
    PUT(rint(y - 0.25f)); // EXPECT: 200
    PUT(round(y - 0.25f)); // EXPECT: 300
    PUT(sign(-y)); // EXPECT: -100
    PUT(atan2(x, y)); // EXPECT: 21
    PUT(atan2pi(x, y)); // EXPECT: 7
    PUT(copysign(x, -y)); // EXPECT: -60
    PUT(fdim(y, x)); // EXPECT: 215
    PUT(fmod(y, x)); // EXPECT: 35
    PUT(remainder(y, x)); // EXPECT: -25
    PUT(hypot(x, y)); // EXPECT: 281
    PUT(maxmag(x, -y)); // EXPECT: -275
    PUT(minmag(x, -y)); // EXPECT: 60
    PUT(pow(y, x)); // EXPECT: 183
    PUT(powr(x, y)); // EXPECT: 25
    PUT(pown(-y, 3)); // EXPECT: -2080
    PUT(rootn(-y, 5)); // EXPECT: -122
    PUT(fma(x, y, 1.0f)); // EXPECT: 265
    PUT(mad(x, y, 2.0f)); // EXPECT: 365
    PUT(fmax(x, NAN)); // EXPECT: 60
    PUT(fmin(NAN, y)); // EXPECT: 275
    PUT(ilogb(y * 8)); // EXPECT: 400

    PUT(half_cos(x) + native_cos(x)); // EXPECT: 165
    PUT(half_exp(x) + native_exp(x)); // EXPECT: 364
    PUT(half_exp2(x) + native_exp2(x)); // EXPECT: 303
    PUT(half_exp10(x) + native_exp10(x)); // EXPECT: 796
    PUT(half_log(x) + native_log(x)); // EXPECT: -102
    PUT(half_log2(x) + native_log2(x)); // EXPECT: -147
    PUT(half_log10(x) + native_log10(x)); // EXPECT: -44
    PUT(half_recip(x) + native_recip(x)); // EXPECT: 333
    PUT(half_rsqrt(x) + native_rsqrt(x)); // EXPECT: 258
    PUT(half_sin(x) + native_sin(x)); // EXPECT: 113
    PUT(half_sqrt(x) + native_sqrt(x)); // EXPECT: 155
    PUT(half_tan(x) + native_tan(x)); // EXPECT: 137
    PUT(half_divide(x, y) + native_divide(x, y)); // EXPECT: 44
    PUT(half_powr(x, y) + native_powr(x, y)); // EXPECT: 49
    *out++ = as_int(nextafter(z + 1, y)); // EXPECT: 0x3f800001
    *out++ = isnan(nan((uint)z));         // EXPECT: 1

    // A scalar beside a vector applies to every lane.
    float2 v = (float2)(x, y);
    PUT(fmax(v, 1.0f).x + fmin(v, 1.0f).y);  // EXPECT: 200
    PUT(max(v, 2.0f).x + min(v, 2.0f).y);    // EXPECT: 400
    PUT(clamp(v, 1.0f, 2.0f).y);             // EXPECT: 200
    PUT(ldexp(v, 2).y);                      // EXPECT: 1100
    PUT(ldexp(v, (int2)(1, 3)).y);           // EXPECT: 2200
    PUT(mix(v, v + 4, 0.25f).y);             // EXPECT: 375
    PUT(step(1.0f, v).x + step(1.0f, v).y);  // EXPECT: 100
    PUT(smoothstep(1.75f, 3.75f, v).y);      // EXPECT: 50

    // Second results, in each address space.
    local float shared;
    float whole;
    int2 exponents;
    int number;
    PUT(fract(-y, &whole));              // EXPECT: 25
    PUT(whole);                          // EXPECT: -300
    PUT(modf(-y, &shared));              // EXPECT: -75
    PUT(shared);                         // EXPECT: -200
    PUT(sincos(x, &whole));              // EXPECT: 56
    PUT(whole);                          // EXPECT: 83
    PUT(frexp(v, &exponents).y);         // EXPECT: 69
    *out++ = exponents.y;                // EXPECT: 2
    PUT(remquo(y, x, &number));          // EXPECT: -25
    *out++ = number;                     // EXPECT: 5
    lgamma_r(z - 0.5f, out++);           // EXPECT: -1

    float3 a = (float3)(z + 1, 2, 2), b = (float3)(z + 4, 6, 2);
    PUT(dot(a, b));                           // EXPECT: 2000
    PUT(dot(x, y));                           // EXPECT: 165
    PUT(cross(a, b).x);                       // EXPECT: -800
    PUT(length(a) + length(-y));              // EXPECT: 575
    PUT(distance(a, b));                      // EXPECT: 500
    PUT(normalize(a).x);                      // EXPECT: 33
    PUT(fast_length(a) + fast_distance(a, b)); // EXPECT: 800
    PUT(fast_normalize(a).x);                 // EXPECT: 33
}
