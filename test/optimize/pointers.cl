// RUN: %oclcc --target=nvptx64 --print-ir %s | FileCheck %s
// RUN: %ptx %s | FileCheck %s --check-prefix=PTX
// RUN: %execute %s
// ROUTES: optimized ptx

// CHECK-LABEL: kernel @product
// CHECK-COUNT-2: f32 __global* = phi
// CHECK-NOT: multiply %
// CHECK: float_multiply_add
// PTX-LABEL: .entry product
// PTX-COUNT-2: ld.global.nc
kernel void product(global float *restrict a, global float *restrict b, global float *out, int n) {
    int row = get_global_id(1), column = get_global_id(0);
    float sum = 0;
    for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
    *out = sum;
}

// A step stays one addition, though it has a constant term.
// CHECK-LABEL: kernel @padded
// CHECK: [[POINTER:%[0-9]+]]: f32 __global* = phi
// CHECK: offset [[POINTER]], %
// CHECK-NOT: offset
// CHECK: return
kernel void padded(global float *a, int n) {
    for (int k = 0; k < n; k++) a[k * (n + 1)] = 1;
}

// An unsigned index may wrap, and a square does not grow evenly.
// CHECK-LABEL: kernel @stays
// CHECK-NOT: __global* = phi
// CHECK: return
kernel void stays(global int *out, uint start, int n) {
    for (int k = 0; k < n; k++) out[start + k] = out[k * k];
}

// EXPECT: 11 0 0 8 0 0 5 0 0 2 0 0 3 2 1 0 9
kernel void test(global int *out) {
    int z = out[1023], last = 0;
    for (int k = z + 2; k < z + 13; k += z + 3) out[11 - k] = k;
    for (long k = z + 3; k > z; k--) out[(k - 6) * (z - 1) + 9] = k;
    global int *found;
    while (*(found = &out[last * 3]) != 2) last++;
    out[16] = found - out;
}
