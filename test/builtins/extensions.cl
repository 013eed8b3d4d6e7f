// Extensions that few drivers have: the instructions, and what the module declares for them.
// RUN: %spirv -cl-std=CL3.0 -c %s > %t
// RUN: FileCheck %s < %t
// RUN: FileCheck --check-prefix=USES %s < %t
// USES-DAG: OpExtension "SPV_KHR_uniform_group_instructions"
// USES-DAG: OpExtension "SPV_KHR_subgroup_rotate"
// USES-DAG: OpExtension "SPV_KHR_shader_clock"
// USES-DAG: OpExtension "SPV_KHR_integer_dot_product"
// USES-DAG: OpExtension "SPV_EXT_shader_atomic_float16_add"
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

void groups(global int *p) {
    p[0] = work_group_reduce_mul(p[0]);           // CHECK: OpGroupIMulKHR %uint %uint_2 Reduce
    p[1] = work_group_scan_inclusive_mul(p[1] * 1.0f);
    // CHECK: OpGroupFMulKHR %float %uint_2 InclusiveScan
    p[2] = work_group_scan_exclusive_xor(p[2]);
    // CHECK: OpGroupBitwiseXorKHR %uint %uint_2 ExclusiveScan
    p[3] = work_group_reduce_logical_or(p[3]);    // CHECK: OpGroupLogicalOrKHR %bool %uint_2 Reduce
    p[4] = sub_group_rotate(p[4], 5); // CHECK: OpGroupNonUniformRotateKHR %uint %uint_3 {{.*}} %uint_5
    p[5] = sub_group_clustered_rotate(p[5], 1, 8);
    // CHECK: OpGroupNonUniformRotateKHR {{.*}} %uint_1 %uint_8
    p[6] = sub_group_clustered_reduce_min((uint)p[6], 4);
    // CHECK: OpGroupNonUniformUMin %uint %uint_3 ClusteredReduce {{.*}} %uint_4
}

void others(global ulong *p, global atomic_half *h) {
    p[0] = clock_read_device();             // CHECK: OpReadClockKHR %ulong %uint_1
    p[1] = clock_read_hilo_sub_group().y;   // CHECK: OpReadClockKHR %v2uint %uint_3
    p[2] = dot_4x8packed_us_int(7, p[2]);   // CHECK: OpSUDot %uint {{.*}} %uint_7 PackedVectorFormat4x8Bit
    atomic_fetch_sub(h, (half)p[3]);
    // CHECK: [[VALUE:%[^ ]+]] = OpFNegate %half
    // CHECK: OpAtomicFAddEXT %half {{.*}} [[VALUE]]
}

float images(image2d_t plane, image2d_depth_t depth, image2d_msaa_t samples, sampler_t sampler) {
    float sum = read_imagef(plane, sampler, (float2)0, 3.0f).x;
    // CHECK: OpImageSampleExplicitLod %v4float {{.*}} Lod %float_3
    sum += read_imagef(plane, sampler, (float2)0, (float2)1, (float2)2).x;
    // CHECK: OpImageSampleExplicitLod %v4float {{.*}} Grad
    sum += read_imagef(depth, sampler, (int2)0);
    // CHECK: [[TEXEL:%[^ ]+]] = OpImageSampleExplicitLod %v4float
    // CHECK: OpCompositeExtract %float [[TEXEL]] 0
    sum += get_image_num_mip_levels(plane); // CHECK: OpImageQueryLevels
    return sum;
}
