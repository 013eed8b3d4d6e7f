// RUN: %oclcc -O2 -w -cl-std=CL2.0 --print-ir %s | FileCheck %s
// RUN: %spirv -O2 -w -g -cl-std=CL2.0 %s | FileCheck %s --check-prefix=MODULE

// CHECK-LABEL: kernel @leaves
// CHECK: builtin sqrt
// CHECK: = load
// CHECK: b1:
// CHECK-NOT: = load
// CHECK: return
kernel void leaves(global float *out, global const float *restrict scale, float x) {
    for (int i = 0; i < 100; i++) out[i] = sqrt(x) * *scale * i;
}

// The loop may not run at all, and then `in` may be null and the division may trap.
// CHECK-LABEL: kernel @stays
// CHECK: b2:
// CHECK: = load
// CHECK: signed_divide
kernel void stays(global int *out, global const int *restrict in, int count, int x, int y) {
    for (int i = 0; i < count; i++) out[i] = *in + x / y;
}

static int from_first(int x) { return work_group_broadcast(x, 0); }

// A collective stays where it is, once, with its own line.
// CHECK-LABEL: kernel @collective
// CHECK: b2:
// CHECK: builtin work_group_broadcast
// MODULE: OpLine {{.*}} [[@LINE-6]] {{[0-9]+$}}
// MODULE-NEXT: OpGroupBroadcast
// MODULE-NOT: OpGroupBroadcast
kernel void collective(global int *out, int x) {
    for (int i = 0; i < 100; i++) out[i] = from_first(x);
}
