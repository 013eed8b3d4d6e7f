// Both directions through llvm-spirv. On each way, one broadcast stays one, with no guard.
// REQUIRES: llvm-spirv
// RUN: %oclcc -cl-std=CL2.0 -emit-llvm -S %s -o - | FileCheck %s --check-prefix=LLVM
// RUN: %oclcc -cl-std=CL2.0 -emit-llvm -c %s -o %t.bc
// RUN: %llvm-spirv --spirv-max-version=1.3 %t.bc -o %t.translated.spv
// RUN: spirv-val %t.translated.spv
// RUN: spirv-dis %t.translated.spv | FileCheck %s --check-prefix=SPIRV

// RUN: %oclcc -cl-std=CL2.0 %s -o %t.spv
// RUN: %llvm-spirv -r --spirv-target-env=CL2.0 %t.spv -o %t.back.bc
// RUN: opt -passes=verify -S %t.back.bc | FileCheck %s --check-prefix=LLVM
// RUN: %llvm-spirv --spirv-max-version=1.3 %t.back.bc -o %t.again.spv
// RUN: spirv-val %t.again.spv
// RUN: spirv-dis %t.again.spv | FileCheck %s --check-prefix=SPIRV

// LLVM: define spir_kernel void @broadcasts(
// LLVM-NOT: {{ br |_broadcast}}
// LLVM: call spir_func float @_Z20work_group_broadcastfm(
// LLVM-NOT: {{ br |_broadcast}}
// LLVM: call spir_func float @_Z20work_group_broadcastfmmm(
// LLVM-NOT: {{ br |_broadcast}}
// LLVM: call spir_func float @_Z19sub_group_broadcastfj(
// LLVM-NOT: {{ br |_broadcast}}
// LLVM: ret void

// SPIRV-NOT: {{OpBranch|OpGroupBroadcast}}
// SPIRV: OpGroupBroadcast %float %uint_2
// SPIRV-NOT: {{OpBranch|OpGroupBroadcast}}
// SPIRV: OpGroupBroadcast %float %uint_2
// SPIRV-NOT: {{OpBranch|OpGroupBroadcast}}
// SPIRV: OpGroupBroadcast %float %uint_3
// SPIRV-NOT: {{OpBranch|OpGroupBroadcast}}
// SPIRV: OpReturn

#pragma clang diagnostic ignored "-Weverything"
kernel void broadcasts(global float *out, uint id) {
    out[0] = work_group_broadcast(out[3], id);
    out[1] = work_group_broadcast(out[4], id, 0, 0);
    out[2] = sub_group_broadcast(out[5], id);
}

typedef struct {
    char tag;
    float3 position;
} Particle;

constant float weights[] = {0.25f, 0.5f, 0.25f};

static Particle moved(Particle particle, float3 by) {
    particle.position += by;
    return particle;
}

kernel void everyday(global Particle *particles, local int *sum, image2d_t image, sampler_t sampler) {
    size_t id = get_global_id(0);
    float3 pull = 0;
    for (int i = 0; i < 3; i++) pull += weights[i] * read_imagef(image, sampler, (int2)(id, i)).xyz;
    particles[id] = moved(particles[id], isnan(pull.x) ? 0 : pull);
    atomic_add(sum, convert_int_sat_rte(length(pull)));
    barrier(CLK_LOCAL_MEM_FENCE);
}
