// RUN: %oclcc -O2 -w --print-ir %s | FileCheck %s --check-prefixes=CHECK,EXACT
// RUN: %oclcc -O2 -w -cl-fast-relaxed-math --print-ir %s | FileCheck %s --check-prefixes=CHECK,FAST

constant int squares[] = {0, 1, 4, 9};

// CHECK-LABEL: kernel @constants
// CHECK-NEXT: b0:
// CHECK-NEXT: store %0, 0x41200000
// CHECK-NEXT: store %1, {10, 12, 14, 16}
// CHECK-NEXT: return
kernel void constants(global float *out, global int4 *vector) {
    float a = 1.5f, b = 4;
    int i = 3;
    int4 v = (int4)(1, 2, 3, 4);
    if (a * b > 5)
        *out = a * b + sqrt(b) * 2;
    else
        *out = out[1];
    *vector = v + v + min(squares[i], 8);
}

// CHECK-LABEL: kernel @algebra
// CHECK-NEXT: b0:
// CHECK-NEXT: [[SUM:%[0-9]+]]: i32 = add %1, 7 no_signed_wrap
// CHECK-NEXT: [[PART:%[0-9]+]]: i32 = unsigned_shift_right %2, 3
// CHECK-NEXT: [[ALL:%[0-9]+]]: i32 = xor [[SUM]], [[PART]]
// CHECK-NEXT: store %0, [[ALL]]
kernel void algebra(global int *out, int x, uint y) { *out = (x + 9 - 2) ^ (y / 8) ^ (x - x); }

// The sum of these constants overflows, so the promise does not carry over.
// CHECK-LABEL: kernel @wraps
// CHECK: add %1, 4000000000{{$}}
kernel void wraps(global int *out, int x) { *out = x + 2000000000 + 2000000000; }

// CHECK-LABEL: kernel @common
// CHECK: builtin sin
// CHECK-NOT: builtin
// CHECK: return
kernel void common(global float *out, float x, float y) {
    out[0] = sin(x + y);
    if (x > 0) out[1] = sin(y + x);
}

// CHECK-LABEL: kernel @decided
// CHECK: branch
// CHECK-NOT: branch
// CHECK: store %0, 1
// CHECK-NOT: store
// CHECK: return
kernel void decided(global int *out, int x) {
    if (x > 0) {
        if (x > 0)
            *out = 1;
        else
            *out = 2;
    }
}

// CHECK-LABEL: kernel @zeros
// EXACT: float_add %1, 0x0
// EXACT: float_multiply %1, 0x0
// FAST: store %0, %1
// FAST: store %2, 0x0
kernel void zeros(global float *sum, float x, global float *product) {
    *sum = x + 0.0f;
    *product = x * 0.0f;
}

// Devices differ on subnormal results, and on floats that no integer holds.
// CHECK-LABEL: kernel @left_to_the_device
// CHECK: float_multiply
// CHECK: float_to_signed
kernel void left_to_the_device(global float *out, global int *whole) {
    float tiny = 1e-20f, huge = 1e20f;
    *out = tiny * tiny;
    *whole = huge;
}

// CHECK-LABEL: kernel @lanes
// CHECK-NEXT: b0:
// CHECK-NEXT: store %0, %2
kernel void lanes(global int *out, int4 v, int x) {
    v.y = x;
    v.w = 5;
    *out = v.wzyx.z;
}

// CHECK-LABEL: kernel @sized
// CHECK-NEXT: b0:
// CHECK-NEXT: store %0, 16
kernel __attribute__((reqd_work_group_size(8, 2, 1))) void sized(global ulong *out) {
    *out = get_local_size(0) * get_local_size(1);
}

// The remainder itself has a sign.
// CHECK-LABEL: kernel @remainders
// CHECK: and %1, 7
// CHECK: signed_remainder %1, 4
// CHECK: signed_remainder %1, 6
kernel void remainders(global int *out, int x) {
    out[0] = x % 8 == 0;
    out[1] = x % 4 == 1;
    out[2] = x % 6 != 0;
}

// Only the first sum is too small to have a sign.
// CHECK-LABEL: kernel @small_sums
// CHECK: unsigned_shift_right
// CHECK: signed_divide
kernel void small_sums(global int *out, uchar a, ushort b) {
    out[0] = (a * b + a) / 4;
    out[1] = (int)((uint)b * b + a) / 4;
}
