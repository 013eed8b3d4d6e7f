// RUN: %spirv %s | FileCheck %s

// Conditions branch on comparisons, with no integer in between.
// CHECK-LABEL: OpFunction
// CHECK: %[[LESS:[0-9]+]] = OpSLessThan
// CHECK-NEXT: OpBranchConditional %[[LESS]]
// CHECK: %[[EQUAL:[0-9]+]] = OpIEqual
// CHECK-NEXT: OpBranchConditional %[[EQUAL]]
kernel void direct(global int *out, int a, int b) {
    if (a < b && !(a == 3)) *out = 1;
}

// CHECK-LABEL: OpFunction{{ }}
// CHECK-NOT: OpBranch
// CHECK: OpSelect
// CHECK-NOT: OpBranch
// CHECK: OpReturn
kernel void cheap(global int *out, int a, int b) {
    do {
        *out = a < b ? -a : b + 1;
    } while (0);
}

// CHECK-LABEL: OpFunction{{ }}
// CHECK: OpPhi %uint {{(%[^ ]+ ){7}%[^ ]+$}}
// CHECK-NOT: OpPhi
// CHECK: OpFunctionEnd
kernel void one_join(global int *out, int a) {
    *out = a == 0 ? out[1] : a == 1 ? out[2] : a == 2 ? out[3] : out[4];
}

// CHECK-LABEL: OpFunction{{ }}
// CHECK: OpLoopMerge {{.*}} Unroll
// CHECK: OpLoopMerge {{.*}} DontUnroll
kernel void hints(global int *out, int count) {
#pragma unroll
    for (int i = 0; i < 4; i++) out[i] = i;
#pragma nounroll
    while (count--) out[count]++;
}
