// Division by a constant is a multiplication, and gives what division by a variable gives.
// RUN: %ptx %s | FileCheck %s
// RUN: %if ptx-driver %{ %execute %s %}
#include "Inputs/holds.h"

// CHECK-LABEL: .entry forms
// CHECK: mul.hi.u32 {{.*}}, -858993459;
// CHECK-NEXT: shr.u32 {{.*}}, 3;
// CHECK: mul.hi.s64 {{.*}}, 5270498306774157605;
// CHECK: div.u32
// CHECK: div.u64
// CHECK: mul.rn.f32 {{.*}}, 0f3E800000;
// CHECK: rcp.approx.f32
// CHECK: div.full.f32
// CHECK: div.rn.f64
kernel void forms(global uint *u, global long *l, global ulong *n, global float *f, global double *d) {
    *u /= 10;
    *l /= 7;
    n[0] /= n[1];
    f[0] /= 4;
    f[1] = 1 / f[2];
    f[3] /= f[4];
    d[0] /= d[1];
}

// CHECK-LABEL: .entry both
// CHECK: div.u64
// CHECK-NOT: {{div|rem}}.
// CHECK: ret;
kernel void both(global ulong *out, ulong index, ulong width) {
    out[0] = index % width;
    out[1] = index / width;
}

// The two results of one division agree with those of two.
#define BOTH(T, divisor)                                                                           \
    {                                                                                              \
        T by = (divisor) + zero, quotient = (T)x / by, remainder = (T)x % by;                      \
        HOLDS(quotient == (T)x / (T)(divisor) && remainder == (T)x % (T)(divisor));                \
    }
#define BY(T, divisor)                                                                             \
    HOLDS((T)x / (T)(divisor) == (T)x / (T)((divisor) + zero) &&                                   \
          (T)x % (T)(divisor) == (T)x % (T)((divisor) + zero))
#define SMALL(T) BY(T, 1); BY(T, 2); BY(T, 3); BY(T, 7); BY(T, 10); BY(T, 64); BY(T, -7); BY(T, -8)

// RANGE: 256
// EXPECT: 0 256
kernel void test(global int *out) {
    long zero = out[1023], id = get_local_id(0);
    ulong x = id < 128 ? (1UL << id / 2) - id % 2 : id < 160 ? 128 - id : id * 0x9e3779b97f4a7c15;
    SMALL(char);
    SMALL(ushort);
    SMALL(int);
    SMALL(uint);
    SMALL(long);
    SMALL(ulong);
    BY(int, INT_MIN);
    BY(int, INT_MAX);
    BY(uint, 0x80000001);
    BY(uint, 641);
    BY(long, LONG_MIN);
    BY(long, 1000000007);
    BY(ulong, 0x8000000000000001);
    BY(ulong, 0x100000001);
    BOTH(long, 11);
    BOTH(long, -0x100000003);
    BOTH(ulong, 13);
    BOTH(ulong, 0x8000000000000003);
    atomic_inc(out + 1);
}
