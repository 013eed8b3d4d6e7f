// Floating-point modes, conversions, and the built-ins that are single instructions.
// RUN: %ptx %s | FileCheck %s --check-prefixes=CHECK,STRICT
// RUN: %ptx -cl-fast-relaxed-math %s | FileCheck %s --check-prefixes=CHECK,FAST
// RUN: %ptx -cl-fp32-correctly-rounded-divide-sqrt %s | FileCheck %s --check-prefixes=CHECK,EXACT
// RUN: %if ptx-driver %{ %execute %s %}
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#include "Inputs/holds.h"

// CHECK-LABEL: .entry modes
// STRICT: fma.rn.f32
// STRICT: mul.rn.f32
// STRICT: add.rn.f32
// STRICT: div.full.f32
// STRICT: sqrt.approx.ftz.f32
// FAST: mul.ftz.f32
// FAST: div.approx.ftz.f32
// EXACT: div.rn.f32
// EXACT: sqrt.rn.f32
kernel void modes(volatile global float *f) {
    f[0] = f[1] * f[2] + f[3];
    float product = f[4] * f[5];
    f[6] = product + f[7];
    f[8] /= f[9];
    f[10] = sqrt(f[11]);
}

// CHECK-LABEL: .entry singles
// CHECK: cvt.rni{{.*}}.u8.f32
// CHECK: cvt.rm.f32.s64
// CHECK: shf.l.wrap.b32
// CHECK: dp4a.s32.u32
// CHECK: sad.s32
// CHECK: fma.rn.f16
kernel void singles(global int *out, float f, long l, uint u, global half *h) {
    out[0] = convert_uchar_sat_rte(f);
    out[1] = as_int(convert_float_rtn(l));
    out[2] = rotate(u, 7U);
    out[3] = dot_4x8packed_su_int(u, out[9]);
    out[4] = abs_diff(out[10], out[11]);
    h[0] = fma(h[1], h[2], h[3]);
}

// CHECK-LABEL: .entry shifts
// CHECK-COUNT-2: shf.l.wrap.b32 {{.*}}, 36;
// CHECK: shf.l.wrap.b32 {{.*}}, 8;
// CHECK-NOT: shf
// CHECK: ret;
kernel void shifts(global ulong *out, ulong l, uint a, uint b) {
    out[0] = l >> 28 | l << 36;
    out[1] = (a << 8) + (b >> 24);
    out[2] = a << 8 | b >> 23;
}

// EXPECT: 0 1
kernel void test(global int *out) {
    int z = out[1023];
    float nan = as_float(0x7fc00000 + z);
    ulong high = z + 0x0123456789abcdef, low = z + 0xfedcba9876543210;
    HOLDS((high << 12 | low >> 52) == 0x3456789abcdeffed && (high << 40 ^ low >> 24) == 0xabcdeffedcba9876);
    HOLDS((high << 32 | low >> 32) == 0x89abcdeffedcba98 && ((uint)high << 4 | (uint)low >> 28) == 0x9abcdef7);
    HOLDS(rotate(high, z + 44UL) == 0xbcdef0123456789a && rotate(high, z + 4UL) == 0x123456789abcdef0);
    HOLDS(convert_long_sat(nan) == 0 && convert_int_sat((double)nan) == 0 && convert_char_sat(nan) == 0);
    HOLDS(convert_char_sat(z - 300.5f) == -128 && convert_ushort_sat_rtp(z + 7.25) == 8);
    HOLDS(convert_uchar_sat(z - 1) == 0 && convert_char_sat((uchar)(z + 200)) == 127);
    HOLDS(convert_int_sat(z - 5000000000) == INT_MIN && convert_ulong_sat((char)(z - 1)) == 0);
    HOLDS(convert_long_sat(ULONG_MAX + z) == LONG_MAX && convert_short_sat((char)(z - 5)) == -5);
    HOLDS(convert_float_rtz(z + 0x1ffffff) == 0x1fffffe && convert_half_rtp(z + 2049) == 2050);
    HOLDS(rotate(0x8000000100000003UL + z, 33UL + z) == 0x700000002UL);
    HOLDS(rotate(0x8000000100000003UL + z, 4UL) == 0x1000000038UL);
    HOLDS(rotate((uchar)(z + 0x81), (uchar)9) == 3 && rotate((short)(z + 0x4001), (short)2) == 5);
    HOLDS(clz((char)(z - 1)) == 0 && clz((ushort)z) == 16 && popcount((short)(z - 1)) == 16);
    HOLDS(mul_hi((char)(z - 100), (char)100) == -40 && abs((char)(z - 128)) == 128);
    HOLDS(as_ushort4(as_long((uchar8)(1, 2, 3, 4, 5, 6, 7, z + 8)) + z).w == 0x807);
    HOLDS(as_uint((half2)(z + 1, -2)) == 0xc0003c00 && as_half2(0xc0003c00 + z).y == -2);
    HOLDS((half)(z + 1) / (half)3 == (half)0x1.554p-2f && copysign((half)(z + 3), (half)-1) == -3);

    // Phis that change places.
    int a = 1, b = 2, c = 3;
    for (int i = z; i < 4; i++) {
        int first = a;
        a = b, b = c, c = first;
    }
    HOLDS(a == 2 && b == 3 && c == 1);
    out[1] = 1;
}
