// What programs expect of pointers, and NVIDIA's hardware and assembler do not give by themselves.
// RUN: %ptx -cl-std=CL3.0 %s | FileCheck %s
// RUN: %execute -cl-std=CL3.0 %s
// ROUTES: ptx
#include "Inputs/holds.h"

// The assembler would place `own` at address 0.
// CHECK-LABEL: .entry test
// CHECK: .local .align 4 .b8 [[OWN:\$v[0-9]+]][8];
// CHECK: st.local.b32 [[[OWN]]+4], 3;
// EXPECT: 0 1
// The size of sub-groups does not matter to a program that has no use for them.
__attribute__((intel_reqd_sub_group_size(8)))
kernel void test(global int *out) {
    int own = 3;
    HOLDS(to_private(&own) != NULL);

    // An array of seven shorts is aligned for one.
    // CHECK-COUNT-4: st.shared.b16
    // CHECK-COUNT-4: ld.shared.u16
    local short bits[7];
    vstorea_half4((float4)(1, 2, 3, 4), out[1023], (local half *)bits);
    barrier(CLK_LOCAL_MEM_FENCE);
    float4 loaded = vloada_half4(out[1023], (local half *)bits);
    HOLDS(dot(loaded, (float4)(1, 10, 100, 1000)) == 4321);
    out[1] = 1;
}
