// RUN: %spirv %s | FileCheck %s --check-prefixes=CHECK,COUNT
// RUN: %spirv --spirv-max-version=1.2 --target-env=opencl2.2 %s \
// RUN:   | FileCheck %s --implicit-check-not=PartialCount

typedef struct {
    int a, b;
} Pair;

// CHECK-DAG: OpDecorate [[RESULT:%[0-9]+]] FuncParamAttr Sret
// CHECK-DAG: OpDecorate [[COPY:%[0-9]+]] FuncParamAttr ByVal
// CHECK-DAG: OpDecorate %narrow_body FuncParamAttr Zext
// CHECK-DAG: OpDecorate [[SIGNED:%[0-9]+]] FuncParamAttr Sext
// CHECK-DAG: OpDecorate [[ONLY:%[0-9]+]] FuncParamAttr NoAlias
// CHECK-DAG: OpDecorate [[BUFFER:%[0-9]+]] Alignment 64

// A promise not to touch memory cannot hold for a function that is passed structs.
// CHECK: %swap_body = OpFunction %void None
// CHECK-NEXT: [[RESULT]] = OpFunctionParameter
// CHECK-NEXT: [[COPY]] = OpFunctionParameter
__attribute__((const)) static Pair swap(Pair pair) { return (Pair){pair.b, pair.a}; }

// CHECK: %narrow_body = OpFunction %uchar DontInline|Const
// CHECK-NEXT: [[SIGNED]] = OpFunctionParameter
__attribute__((noinline, const)) static uchar narrow(short x) { return x; }

// CHECK: %first_body = OpFunction %uint Inline|Pure
__attribute__((always_inline, pure)) static int first(const int *values) { return values[0]; }

// CHECK: %memory = OpFunction
// CHECK-NEXT: [[ONLY]] = OpFunctionParameter
// CHECK: [[BUFFER]] = OpVariable %_ptr_Function__arr_uint
// CHECK: OpLoad %uint {{%[0-9]+}} Volatile|Aligned 4
// CHECK: OpStore {{.*}} Aligned 16
kernel void memory(global int4 *restrict out, volatile global int *flag) {
    int buffer[4] __attribute__((aligned(64)));
    buffer[0] = swap((Pair){1, 2}).a;
    buffer[1] = narrow(*flag);
    *out = first(buffer);
}

// CHECK-LABEL: %loops = OpFunction
kernel void loops(global int *out, int count) {
    // CHECK: OpLoopMerge {{.*}} Unroll{{$}}
#pragma unroll
    for (int i = 0; i < 4; i++) out[i] = i;
    // CHECK: OpLoopMerge {{.*}} DontUnroll
#pragma unroll 1
    while (out[0]) out[0]--;
    // COUNT: OpLoopMerge {{.*}} PartialCount 4
#pragma unroll 4
    for (int i = 0; i < count; i++) out[i]++;
    // CHECK: OpLoopMerge {{.*}} Unroll{{$}}
    // CHECK-NEXT: OpBranch
    // CHECK: OpSwitch
#pragma unroll
    do {
        switch (count) {
        case 1: out[1] = 0;
        }
    } while (--count);
    // CHECK: OpLoopMerge [[NOWHERE:%[0-9]+]] {{.*}} DontUnroll
    // CHECK: [[NOWHERE]] = OpLabel
    // CHECK-NEXT: OpUnreachable
#pragma nounroll
    for (;;)
        if (++out[2] > count) return;
}

// CHECK-LABEL: %entered_by_goto = OpFunction
// CHECK-NOT: OpLoopMerge
kernel void entered_by_goto(global int *out) {
    if (out[0]) goto inside;
#pragma unroll
    do {
        return;
    inside:
        out[1]++;
    } while (out[2]);
}
