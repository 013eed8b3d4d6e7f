// RUN: %oclcc -O2 --print-ir %s | FileCheck %s

static bool is_inside(float x, float end) {
    if (x < 0) return false;
    return x < end && end < 100;
}

// CHECK-LABEL: kernel @flat
// CHECK-NOT: branch
// CHECK: return
kernel void flat(global int *out, float x, float end) { *out = is_inside(x, end); }

// CHECK-LABEL: kernel @chain
// CHECK-NOT: branch
// CHECK-COUNT-3: select
// CHECK-NOT: branch
// CHECK: return
kernel void chain(global uint *out, uint low, uint high, uint bytes) {
    uint word = 0;
    if (bytes == 1) word = low >> 24 | high << 8;
    else if (bytes == 2) word = low >> 16 | high << 16;
    else if (bytes == 3) word = low >> 8 | high << 24;
    *out = word;
}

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
