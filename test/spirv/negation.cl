// Intel's GPU compiler fails on OpLogicalNot, and on comparing vectors of bools.
// RUN: %spirv %s | FileCheck %s --implicit-check-not='OpLogicalNot %'
// CHECK: OpLogicalNotEqual %bool {{%[0-9]+}} %true
// CHECK: OpSelect %v4bool
kernel void test(global int *out, global int4 *lanes, float x, float y) {
    out[0] = !out[1];
    out[2] = !(x < y);
    lanes[0] = !lanes[1];
}
