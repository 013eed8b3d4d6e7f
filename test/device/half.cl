// Most bodies for half are those for float. A few depend on the format.
// RUN: %execute -fbuiltin-bodies %s
// ROUTES: direct ptx
// NEEDS: cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

kernel void test(global int *out) {
    half one = out[1023] + 1;
    half2 cosine;
    int exponent;
    *out++ = as_ushort(exp(one));                               // EXPECT: 0x4170
    *out++ = as_ushort(sincos((half2)(0, one), &cosine).y);     // EXPECT: 0x3abb
    *out++ = as_uint(cosine);                                   // EXPECT: 0x38533c00
    *out++ = as_ushort(frexp(one * 0x1p-24h, &exponent));       // EXPECT: 0x3800
    *out++ = exponent;                                          // EXPECT: -23
    *out++ = as_ushort(length((half2)(one * 300, 400)));        // EXPECT: 0x5fd0
    *out++ = as_ushort(nextafter(one, (half)0));                // EXPECT: 0x3bff
    *out++ = as_ushort(fract(-one * 0x1p-20h, (half *)&cosine)); // EXPECT: 0x3bff
    *out++ = isnormal(one * 0x1p-14h) + 2 * isnormal(one * 0x1p-15h); // EXPECT: 1
    *out++ = isnan(nan((ushort)one));                           // EXPECT: 1

    // The aligned forms step over four elements for three lanes, and leave the fourth alone.
    ushort8 bits = 7;
    half *stored = (half *)&bits;
    vstorea_half3_rtz((float3)(one + 2050.0f), 1, stored);
    vstore_half3_rtp((float3)(one + 2048.0f, 1, 2), 0, stored);
    vstore8(convert_int8(bits), 0, out); // EXPECT: 0x6801 0x3c00 0x4000 7 0x6801 0x6801 0x6801 7
    out[8] = vloada_half3(1, stored).z + vload_half2(1, stored).x; // EXPECT: 2052
}
