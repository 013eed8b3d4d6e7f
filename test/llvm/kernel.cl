// Targets, calling conventions, types and attributes.
// RUN: %oclcc -emit-llvm -c -S -cl-std=CL2.0 --target=spir64 %s -o - | FileCheck %s --check-prefixes=CHECK,BITS64
// RUN: %oclcc -emit-llvm -c -cl-std=CL2.0 --target=spir %s -o - | llvm-dis | FileCheck %s --check-prefixes=CHECK,BITS32

// BITS64: target datalayout = "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-G1"
// BITS64: target triple = "spir64"
// BITS32: target datalayout = "e-p:32:32-i64:64-v16:16-
// BITS32: target triple = "spir"

typedef struct {
    int a;
    float4 b;
} Pair;

// CHECK-DAG: @table = {{.*}}addrspace(2) constant [3 x i32] [i32 1, i32 2, i32 3], align 4
// CHECK-DAG: @counts = {{.*}}addrspace(1) global [4 x i32] zeroinitializer, align 4
// CHECK-DAG: @third = {{.*}}addrspace(1) global ptr addrspace(4) {{.*}}@counts, i32 0, i{{32|64}} 2)
// CHECK-DAG: tile{{.*}} = internal addrspace(3) global [8 x float] undef, align 4
constant int table[3] = {1, 2, 3};
global int counts[4];
int *third = &counts[2];

// CHECK: define spir_func void @grow(ptr sret(%[[PAIR:[^)]*]]) align 16 %{{.*}}, ptr byval(%[[PAIR]]) align 16 %pair, i8 signext %by, i16 zeroext %times) [[PLAIN:#[0-9]+]]
Pair grow(Pair pair, char by, ushort times) {
    pair.a += by * times;
    return pair;
}

// CHECK: define spir_kernel void @memory(ptr addrspace(1) noalias align 4 %out, ptr addrspace(2) align 16 %in, ptr addrspace(3) align 2 %shared, ptr byval(%[[PAIR]]) align 16 %pair) [[KERNEL:#[0-9]+]]
// CHECK: call spir_func void @grow(ptr {{.*}}sret(%[[PAIR]])
// BITS64: call spir_func i64 @_Z12get_local_idj(i32 0)
// BITS32: call spir_func i32 @_Z12get_local_idj(i32 0)
// CHECK: load volatile i16, ptr addrspace(3) %shared, align 2
kernel void memory(global float *restrict out, constant float4 *in, volatile local short *shared,
                   Pair pair) {
    local float tile[8];
    tile[0] = grow(pair, 1, 2).a;
    tile[1] = table[get_local_id(0)];
    *out = *shared + in->x + tile[*third];
}

// CHECK: define spir_kernel void @handles(
// CHECK-SAME: target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) %a
// CHECK-SAME: target("spirv.Image", void, 2, 0, 0, 0, 0, 0, 1) %b
// CHECK-SAME: target("spirv.Image", void, 1, 1, 1, 0, 0, 0, 2) %c
// CHECK-SAME: target("spirv.Image", void, 5, 0, 0, 0, 0, 0, 0) %d
// CHECK-SAME: target("spirv.Image", void, 1, 0, 0, 1, 0, 0, 0) %e
// CHECK-SAME: target("spirv.Sampler") %f, target("spirv.Pipe", 1) %g, target("spirv.Queue") %h
// CHECK: [[SAMPLER:%.*]] = call spir_func target("spirv.Sampler") @__translate_sampler_initializer(i32 20)
// CHECK: call spir_func <4 x float> @_Z11read_imagef14ocl_image2d_ro11ocl_samplerDv2_i({{.*}} [[SAMPLER]], <2 x i32> zeroinitializer) [[READS:#[0-9]+]]
constant sampler_t nearest = CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
kernel void handles(image2d_t a, write_only image3d_t b, read_write image2d_array_depth_t c,
                    image1d_buffer_t d, image2d_msaa_t e, sampler_t f, write_only pipe int g,
                    queue_t h) {
    write_imagef(b, (int4)0, read_imagef(a, nearest, (int2)0));
}

// CHECK-DAG: attributes [[PLAIN]] = { convergent norecurse nounwind
// CHECK-DAG: attributes [[KERNEL]] = { convergent norecurse nounwind {{.*}}"uniform-work-group-size"="false" }
// CHECK-DAG: attributes [[READS]] = { {{.*}}willreturn memory(read) }
// CHECK: !opencl.ocl.version = !{[[VERSION:![0-9]+]]}
// CHECK: !opencl.spir.version = !{[[VERSION]]}
// CHECK: [[VERSION]] = !{i32 2, i32 0}
