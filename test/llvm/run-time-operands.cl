// Operands that llvm-spirv would rather have constant.
// REQUIRES: llvm-spirv
// RUN: %spirv --optimizer=llvm -O2 -cl-std=CL3.0 %s | FileCheck %s --check-prefixes=CHECK,OLD
// RUN: %spirv --optimizer=llvm -O2 -cl-std=CL3.0 --spirv-max-version=1.5 %s | FileCheck %s --check-prefixes=CHECK,NEW

// CHECK: OpGroupNonUniformBroadcast
// OLD: OpGroupNonUniformShuffle
// NEW: OpGroupNonUniformBroadcast
// CHECK: OpAtomicIAdd
kernel void test(global int *out, global atomic_int *count, uint id, int order, int scope) {
    out[0] = sub_group_non_uniform_broadcast(out[0], 1);
    out[1] = sub_group_non_uniform_broadcast(out[1], id);
    atomic_fetch_add_explicit(count, 1, (memory_order)order, (memory_scope)scope);
}
