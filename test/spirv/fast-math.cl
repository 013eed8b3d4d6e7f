// RUN: %spirv %s | FileCheck %s --check-prefix=PLAIN --implicit-check-not=FPFastMathMode
// RUN: %spirv -cl-finite-math-only %s | FileCheck %s -DSUM='NotNaN|NotInf' -DOFF='NotNaN|NotInf'
// RUN: %spirv -cl-no-signed-zeros %s | FileCheck %s -DSUM=NSZ -DOFF=NSZ
// RUN: %spirv -cl-fast-relaxed-math %s | FileCheck %s -DSUM='NotNaN|NotInf|NSZ|AllowRecip|Fast' \
// RUN:   -DOFF='NotNaN|NotInf|NSZ|AllowRecip'

// PLAIN: OpFAdd
// CHECK: OpDecorate [[FIRST:%[0-9]+]] FPFastMathMode [[SUM]]{{$}}
// CHECK: OpDecorate [[SECOND:%[0-9]+]] FPFastMathMode [[OFF]]{{$}}
// CHECK: [[FIRST]] = OpFAdd
// CHECK: [[SECOND]] = OpFSub
kernel void test(global float *out, float a, float b) {
    out[0] = a + b;
    {
#pragma OPENCL FP_CONTRACT OFF
        out[1] = a - b;
    }
}
