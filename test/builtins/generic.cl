// Intel's CPU runtime never gives NULL for a pointer to another space, so the module is checked too.
// RUN: %execute -cl-std=CL3.0 %s
// RUN: %spirv -cl-std=CL3.0 %s | FileCheck %s
// NEEDS: __opencl_c_generic_address_space
// CHECK: OpGenericCastToPtrExplicit {{.*}} CrossWorkgroup{{$}}
// CHECK: OpGenericCastToPtrExplicit {{.*}} Workgroup{{$}}
// CHECK: OpGenericCastToPtrExplicit {{.*}} Function{{$}}
kernel void test(global int *out) {
    local int shared;
    int own = 6, *pointers[] = {out + 1023, &shared, &own};
    shared = 5;
    out[0] = to_global(pointers[0]) == out + 1023; // EXPECT: 1
    out[1] = *to_local(pointers[1]);               // EXPECT: 5
    out[2] = *to_private(pointers[2]);             // EXPECT: 6
    int *p = out + 3;
    *to_global(p) = 7;        // EXPECT: 7
    out[4] = get_fence(p) & CLK_GLOBAL_MEM_FENCE; // EXPECT: 2
    float whole;
    out[5] = fract(out[3] / 2.0f, &whole) * 10 + whole; // EXPECT: 8
    out[6] = vload2(1, (int *)out).y;                   // EXPECT: 7
}
