// RUN: %execute %s
// EXPECT: 5 24 56 0 4 1144201745 8721 -2147483648 129 7 3 1
// EXPECT: 8 1 2 3 -1 0 9 1 3 0 1 -2013265920 1 0 1 1 0 1 1 1
kernel void test(global int *out) {
    int z = out[1023], n = 0, calls = 0;
    out[n++] = __builtin_popcount(z + 0xf1);
    out[n++] = __builtin_clz(z + 0xf1);
    out[n++] = __builtin_clzl(z + 0xf1);
    out[n++] = __builtin_ctz(z + 0xf1);
    out[n++] = __builtin_ctzl(z + 48);
    out[n++] = __builtin_bswap32(z + 0x11223344);
    out[n++] = __builtin_bswap16(z + 0x1122);
    out[n++] = __builtin_rotateright32(z + 1, 1);
    out[n++] = __builtin_rotateleft8(z + 0xc0, 1);
    out[n++] = __builtin_abs(z - 7);
    out[n++] = __builtin_sqrtf(z + 9);
    out[n++] = __builtin_isnan(__builtin_nanf("") + z);

    int2 picked = __builtin_shufflevector((int4)(z + 1, 2, 3, 4), (int4)(5, 6, 7, 8), 7, 0);
    vstore2(picked, 0, out + n);
    int pair[2] = {z + 2, 3};
    __builtin_memcpy(out + n + 2, pair, sizeof pair);
    __builtin_memset(out + n + 4, 0xff, 4);
    n += 6;
    out[n++] = (++calls + 8) ?: 0;
    out[n++] = __builtin_expect(calls, 0);
    out[n++] = __builtin_ffs(z + 12);
    out[n++] = __builtin_ffs(z);
    out[n++] = __builtin_parity(z + 7);
    out[n++] = __builtin_bitreverse32(z + 0x11);

    int small;
    ulong large;
    long wide;
    out[n++] = __builtin_add_overflow(z + INT_MAX, 1, &small);
    out[n++] = __builtin_sub_overflow(z + 1u, 2u, &small);
    out[n++] = __builtin_sub_overflow(z + 1UL, 2, &large);
    out[n++] = __builtin_mul_overflow(z + 0x100000000L, 0x80000000L, &wide);
    out[n++] = __builtin_mul_overflow(z - 0x100000000L, 0x80000000L, &wide);
    out[n++] = wide == LONG_MIN;
    out[n++] = __builtin_uaddl_overflow(z - 1, 1, &large);
    out[n++] = __builtin_mul_overflow(z - 1, 1, &large);
}
