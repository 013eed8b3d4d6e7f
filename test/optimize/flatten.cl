// RUN: %oclcc -O2 --print-ir %s | FileCheck %s

static bool is_inside(float x, float end) {
    if (x < 0) return false;
    return x < end && end < 100;
}

// CHECK-LABEL: kernel @flat
// CHECK-NOT: branch
// CHECK: return
kernel void flat(global int *out, float x, float end) { *out = is_inside(x, end); }

// Neither a load nor a division may run where the source guards it.
// CHECK-LABEL: kernel @guarded
// CHECK: branch
// CHECK: = load
// CHECK: branch
// CHECK: signed_divide
kernel void guarded(global int *out, global int *in, int x, int y) {
    out[0] = in ? *in : 0;
    out[1] = y != -1 ? x / y : 0;
}
