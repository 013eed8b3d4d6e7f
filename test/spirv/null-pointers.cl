// In Mesa, a null private or local pointer is not the number 0.
// RUN: %spirv %s | FileCheck %s
// RUN: %execute %s
// ROUTES: direct optimized ptx
// EXPECT: 0 1 1 0 1 1

// CHECK-DAG: [[PRIVATE:%[0-9]+]] = OpConstantNull %_ptr_Function_uint
// CHECK-DAG: [[LOCAL:%[0-9]+]] = OpConstantNull %_ptr_Workgroup_uint
// CHECK-DAG: [[SLOTS:%[0-9]+]] = OpConstantNull %_arr_struct_Slot
// CHECK: [[NUMBER:%[0-9]+]] = OpConvertPtrToU %ulong [[PRIVATE]]
// CHECK: OpINotEqual %bool {{%[0-9]+}} [[NUMBER]]
static int is_given(int *p) { return p ? 1 : 0; }

// CHECK: [[NUMBER:%[0-9]+]] = OpConvertPtrToU %ulong [[LOCAL]]
// CHECK: OpIEqual %bool {{%[0-9]+}} [[NUMBER]]
static int is_absent(local int *p) { return 0 == p; }

kernel void test(global int *out) {
    local int shared[2];
    int z = out[9], own[2];
    out[0] = is_given(z ? own : 0);
    out[1] = is_given(own + z);
    out[2] = is_absent(z ? shared : 0);
    out[3] = is_absent(shared + z);

    // CHECK: OpStore {{%[0-9]+}} [[SLOTS]]
    struct Slot { int value, *pointer; } slots[20] = {[1].pointer = own};
    out[4] = !slots[z].pointer;
    out[5] = is_given(slots[z + 1].pointer);
}
