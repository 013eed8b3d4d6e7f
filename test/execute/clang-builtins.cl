// Clang's built-in functions on lanes, bits and carries, and empty assembly.
// RUN: %execute %s
typedef struct { short low, high; } Pair;

kernel void test(global int *_Nonnull out) {
    int z = out[1023];
    int4 v = (int4)(1, -2, 3, 4) + z;
    float2 f = (float2)(2.5f, -0.0f) * (z + 1);
    *out++ = __builtin_reduce_add(v) * 100 + __builtin_reduce_mul(v);           // EXPECT: 576
    *out++ = __builtin_reduce_min(v) * 10 + __builtin_reduce_max(v);            // EXPECT: -16
    *out++ = __builtin_reduce_or(v) + __builtin_reduce_and(v) + __builtin_reduce_xor(v); // EXPECT: -9
    *out++ = __builtin_reduce_add((char3)(100 + z));                            // EXPECT: 44
    *out++ = __builtin_elementwise_abs(v).y - 3 < 0;                            // EXPECT: 1
    *out++ = __builtin_elementwise_max(v, -v).y + __builtin_elementwise_min(z, 1L); // EXPECT: 2
    *out++ = __builtin_elementwise_add_sat((uchar2)(200 + z), (uchar2)100).x;   // EXPECT: 255
    *out++ = __builtin_elementwise_bitreverse(v).z;                             // EXPECT: 0xc0000000
    *out++ = __builtin_elementwise_bitreverse((char)(z + 1));                   // EXPECT: -128
    *out++ = __builtin_elementwise_fshl(v, v.yyyy, (int4)(4)).x;                // EXPECT: 31
    *out++ = __builtin_elementwise_fshr((uchar)(z + 1), (uchar)16, (uchar)12);  // EXPECT: 17
    *out++ = __builtin_elementwise_roundeven(f).x + __builtin_elementwise_ceil(f.x); // EXPECT: 5
    *out++ = as_int(__builtin_elementwise_fma(f, f, f).x);                      // EXPECT: 8.75
    *out++ = as_int(__builtin_elementwise_minimum(f, -f).y);                    // EXPECT: 0x80000000
    *out++ = as_int(__builtin_elementwise_maximum(f.y, -f.y));                  // EXPECT: 0
    *out++ = isnan(__builtin_reduce_maximum((float3)(f, NAN)));                 // EXPECT: 1
    *out++ = as_int(__builtin_reduce_max((float3)(f, NAN)));                    // EXPECT: 2.5
    *out++ = as_int(__builtin_elementwise_canonicalize(f).x);                   // EXPECT: 2.5

    uint carry;
    uchar borrow;
    *out++ = __builtin_addc(z - 1, 5, 1, &carry);                               // EXPECT: 5
    *out++ = __builtin_subcb(z + 1, 1, 1, &borrow);                             // EXPECT: 255
    *out++ = carry * 2 + borrow;                                                // EXPECT: 3
    *out++ = __builtin_bit_cast(int, f.x);                                      // EXPECT: 2.5
    *out++ = __builtin_bit_cast(Pair, z + 0x70005).high;                        // EXPECT: 7
    short halves[] = {1, z + 2};
    *out++ = __builtin_bit_cast(int, halves);                                   // EXPECT: 0x20001
    int exponent;
    *out++ = as_int(__builtin_frexpf(f.x, &exponent));                          // EXPECT: 0.625
    *out++ = __builtin_ldexpf(f.x, exponent) + __builtin_signbitf(f.y);         // EXPECT: 11
    __builtin_store_halff(f.x, (global __fp16 *)out++);                         // EXPECT: 0x4100
    *out = as_int(__builtin_load_halff((global half *)(out - 1)));              // EXPECT: 2.5
    out++;

    *out++ = __builtin_clzg((uchar)(z + 1)) * 100 + __builtin_ctzg(z + 8UL);    // EXPECT: 703
    *out++ = __builtin_clzg(z + 0u, 77) + __builtin_ctzg((ushort)(z + 4), 9);   // EXPECT: 79
    *out++ = __builtin_popcountg(z - 1ULL) + __builtin_clzg(0u, 5);             // EXPECT: 133
    *out++ = __builtin_clrsb(z - 1) * 100 + __builtin_clrsbl(z + 4);            // EXPECT: 3160
    *out++ = __builtin_clrsbll(z - 5) + __builtin_clrsb(0);                     // EXPECT: 155
    *out++ = __builtin_elementwise_clzg(v).z * 100 + __builtin_elementwise_ctzg(v).w; // EXPECT: 3002
    *out++ = __builtin_elementwise_ctzg((char2)(z, -128), (char2)(-3)).x;       // EXPECT: -3
    *out++ = __builtin_elementwise_ctzg((char)(z - 128), (char)1);              // EXPECT: 7
    *out++ = __builtin_lrintf(f.x) * 10 + __builtin_llroundf(f.x);              // EXPECT: 23
    *out++ = __builtin_remquof(z + 7, 2, &exponent) + 10 * exponent;            // EXPECT: 39

    // One number of each class, in the order of the mask's bits.
    uint classes[] = {0x7f800001, 0xffc00000, 0xff800000, 0x80800000, 0x807fffff,
                      0x80000000, 0,          1,          0x7f7fffff, 0x7f800000};
    int own = 0, others = 0, kinds = 0, tests = 0, signs = 0;
    for (int i = 0; i < 10; i++) {
        float x = as_float(classes[i] + z);
        own += __builtin_isfpclass(x, 1 << i);
        others += __builtin_isfpclass(x, ~(1 << i));
        kinds = kinds * 8 + __builtin_fpclassify(1, 2, 3, 4, 5, x);
        tests = tests * 8 + __builtin_issignaling(x) + 2 * __builtin_iszero(x) +
                4 * __builtin_issubnormal(x);
        signs += i * __builtin_isinf_sign(x);
    }
    *out++ = own * 10 + others;                                                 // EXPECT: 100
    *out++ = (kinds == 01123455432) + 2 * (tests == 01000422400);               // EXPECT: 3
    *out++ = signs + __builtin_isfpclass(-1e-310 + z, __FPCLASS_NEGSUBNORMAL);  // EXPECT: 8

    int pinned = z + 7, copied;
    __asm__ volatile("" ::: "memory");
    asm("" : "+r"(pinned), "=r"(copied) : "r"(z++), "1"(pinned + 1));
    *out++ = pinned * 100 + copied * 10 + z;                                    // EXPECT: 781
}
