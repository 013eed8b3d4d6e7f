// What llvm-spirv is given holds nothing that the device lacks.
// REQUIRES: llvm-spirv
// DEFINE: %{options} = --optimizer=llvm -O2 -cl-ext=-all,+cl_khr_subgroup_ballot
// RUN: %spirv %{options} -g -DID=1 %s | FileCheck %s --implicit-check-not=Debug
// RUN: not %oclcc %{options} -DID=out[1] %s -o %t.spv 2>&1 | FileCheck %s --check-prefix=ERROR
// CHECK: OpGroupNonUniformBroadcast
// ERROR: 'sub_group_non_uniform_broadcast' needs a constant id, SPIR-V 1.5 or cl_khr_subgroup_shuffle
kernel void test(global int *out) { out[0] = sub_group_non_uniform_broadcast(out[0], ID); }
