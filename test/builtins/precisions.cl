// The overloads for double and half.
// RUN: %execute --prefix=DOUBLE -DDOUBLE %s
// RUN: %execute --prefix=HALF %s
// DOUBLE-NEEDS: cl_khr_fp64
// HALF-NEEDS: cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void test(global int *out) {
    int z = out[1023];
#ifdef DOUBLE
    double2 v = (double2)(z + 16777217.0, NAN);
    *out++ = sqrt(v.x * v.x);                  // DOUBLE-EXPECT: 16777217
    *out++ = convert_float_rtp(v.x);           // DOUBLE-EXPECT: 16777218
    *out++ = convert_float_rtz(v.x);           // DOUBLE-EXPECT: 16777216
    *out++ = isnan(v).y >> 40;                 // DOUBLE-EXPECT: -1
    *out++ = isnan(v.y);                       // DOUBLE-EXPECT: 1
    *out++ = select(1.0, 2.0, 1L << (z + 40)); // DOUBLE-EXPECT: 2
    *out++ = ldexp(v, 1).x;                    // DOUBLE-EXPECT: 33554434
#else
    half2 v = (half2)((half)(z + 9), (half)-2);
    *out++ = sqrt(v.x);                        // HALF-EXPECT: 3
    *out++ = fmax(v, (half)1).y;               // HALF-EXPECT: 1
    *out++ = signbit(v).y;                     // HALF-EXPECT: -1
    *out++ = convert_half_rtp(z + 2049);       // HALF-EXPECT: 2050
    *out++ = convert_uchar2_sat(v).y;          // HALF-EXPECT: 0
#endif
}
