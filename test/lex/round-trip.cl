// What -E prints compiles to the same module, and keeps its places.
// RUN: %oclcc -cl-std=CL2.0 -fcl-names=reserved %s -o %t.direct.spv
// RUN: %oclcc -cl-std=CL2.0 -fcl-names=reserved -E %s -o %t.cl
// RUN: %oclcc -cl-std=CL2.0 -fcl-names=reserved %t.cl -o %t.again.spv
// RUN: cmp %t.direct.spv %t.again.spv
// RUN: %oclcc -cl-std=CL2.0 -fcl-names=reserved -E -DBREAK %s | not %oclcc -cl-std=CL2.0 - 2>&1 | FileCheck %s

#include <opencl3.h>
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL FP_CONTRACT OFF
#define COUNT 2
#define MINUS -
#define EACH(i) _Pragma("unroll COUNT") for (int i = 0; i < 8; i++)
#pragma pack(COUNT)
typedef struct { char c; int i; } Packed;
#undef INT_MAX

kernel void test(global int *out, global float *f, global half *h) {
    int INT_MAX = -MINUS out[0];
    EACH(i) out[i] = ctz(INT_MAX) + sizeof(Packed) + CLK_sRGB + __LINE__;
    f[0] = f[1] * f[2] + f[3];
    h[0] += M_PI_H;
#ifdef BREAK
    // CHECK: round-trip.cl:[[@LINE+1]]:5: error:
    undeclared = 1;
#endif
}
