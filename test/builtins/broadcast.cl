// A broadcast is one instruction, with no guard. A non-uniform one needs a constant id before 1.5.
// RUN: %spirv -cl-std=CL3.0 -c -w %s | FileCheck --check-prefixes=CHECK,OLD %s \
// RUN:   --implicit-check-not=OpBranch --implicit-check-not=OpGroup
// RUN: %spirv -cl-std=CL3.0 -c -w --spirv-max-version=1.5 %s | FileCheck --check-prefixes=CHECK,NEW %s

// CHECK: OpGroupBroadcast %float %uint_2 %{{[^ ]+}} %ulong_7
float one(float x) { return work_group_broadcast(x, 7); }

// CHECK: [[X:%[^ ]+]] = OpCompositeInsert %v2ulong %ulong_1 %{{[^ ]+}} 0
// CHECK: [[ID:%[^ ]+]] = OpCompositeInsert %v2ulong %ulong_2 [[X]] 1
// CHECK: OpGroupBroadcast %uint %uint_2 %{{[^ ]+}} [[ID]]
int two(int x) { return work_group_broadcast(x, 1, 2); }

// CHECK: [[ID:%[^ ]+]] = OpCompositeInsert %v3ulong %ulong_3 %{{[^ ]+}} 2
// CHECK: OpGroupBroadcast %ulong %uint_2 %{{[^ ]+}} [[ID]]
long three(long x) { return work_group_broadcast(x, 1, 2, 3); }

// CHECK: OpGroupBroadcast %v4uchar %uint_3 %{{[^ ]+}} %uint_5
char4 sub(char4 x) { return sub_group_broadcast(x, 5); }

// CHECK: OpGroupNonUniformBroadcast %uint %uint_3 %{{[^ ]+}} %uint_5
int fixed(int x) { return sub_group_non_uniform_broadcast(x, 5); }

// OLD-COUNT-2: OpGroupNonUniformShuffle %float %uint_3
// NEW: OpGroupNonUniformBroadcast %v2float %uint_3
float2 chosen(float2 x, uint id) { return sub_group_non_uniform_broadcast(x, id); }
