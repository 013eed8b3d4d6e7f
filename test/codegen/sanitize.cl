// The checks do not hide anything from the static analysis, and add no finding to it.
// RUN: %verify -cl-std=CL2.0 -fsanitize=broadcast %s
// RUN: %spirv -cl-std=CL2.0 -w %s | FileCheck %s --implicit-check-not=printf --implicit-check-not=OpGroupU

// CHECK-COUNT-2: OpGroupBroadcast
kernel void test(global int *out) {
    out[0] = work_group_broadcast(out[1], 0);
    out[2] = work_group_broadcast(out[3], get_local_id(0)); // expected-warning {{work-item}}
}
