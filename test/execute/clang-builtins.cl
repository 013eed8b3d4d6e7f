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

    int pinned = z + 7, copied;
    __asm__ volatile("" ::: "memory");
    asm("" : "+r"(pinned), "=r"(copied) : "r"(z++), "1"(pinned + 1));
    *out++ = pinned * 100 + copied * 10 + z;                                    // EXPECT: 781
}
