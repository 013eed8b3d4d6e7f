// Every spelling of a broadcast is checked.
// RUN: %oclcc -cl-std=CL2.0 -fsanitize=broadcast --print-ir %s | FileCheck %s
// CHECK: call {{.*}}__cl_checked_broadcast
// CHECK: sub_group_reduce_min
kernel void test(global short *out, uint id) { out[0] = intel_sub_group_broadcast(out[1], id); }
