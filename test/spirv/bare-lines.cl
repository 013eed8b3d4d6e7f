// A device without cl_khr_spirv_extended_debug_info gets lines and nothing more.
// RUN: %spirv -g -cl-ext=-cl_khr_spirv_extended_debug_info %s \
// RUN:   | FileCheck %s --implicit-check-not=Debug
// CHECK: [[FILE:%[0-9]+]] = OpString "{{.*}}bare-lines.cl"
kernel void test(global int *out) {
    out[0] = 1; // CHECK: OpLine [[FILE]] [[@LINE]]
    if (out[1])
        out[2] = 3; // CHECK: OpLine [[FILE]] [[@LINE]]
}
