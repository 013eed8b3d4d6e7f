// RUN: %oclcc -O2 -cl-std=CL2.0 --print-ir %s | FileCheck %s

static int sum(const int *list, int count) {
    int total = 0;
    while (count--) total += *list++;
    return total;
}

// CHECK-LABEL: kernel @named
// CHECK-NOT: __generic
// CHECK: i32 __global* = phi
// CHECK-NOT: __generic
// CHECK: i32 __local* = phi
// CHECK-NOT: __generic
// CHECK: return
kernel void named(global int *out, local int *shared, int count) {
    int *either = count > 9 ? out : out + 1;
    *out = sum(either, count) + sum(shared, count) + (to_global(either) == out);
}

// CHECK-LABEL: kernel @mixed
// CHECK: i32 __generic* = phi
kernel void mixed(global int *out, local int *shared, int count) {
    int *either = out;
    if (count > 9) either = shared;
    *out = *either;
}
