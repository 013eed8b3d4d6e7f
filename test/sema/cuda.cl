// RUN: %verify %s
// RUN: not %oclcc -fsyntax-only -fdiagnostics-parseable-fixits %s 2>&1 | FileCheck %s
__constant__ int table[1] = {1}; // expected-error {{spells it '__constant'}}
__device__ int twice(int x) { return 2 * x; } // expected-error {{needs no qualifier}}
void __global__ late(void) {} // expected-error {{spells it '__kernel'}}

__global__ void test(global int *out) { // expected-error {{spells it '__kernel'}}
    __shared__ int tile[4]; // expected-error {{local memory}}
    // CHECK: fix-it:{{.*}}:{[[@LINE-1]]:5-[[@LINE-1]]:15}:"__local"
    int i = threadIdx.y; // expected-error {{'get_local_id(1)'}}
    // CHECK: fix-it:{{.*}}:{[[@LINE-1]]:13-[[@LINE-1]]:24}:"get_local_id(1)"
    i += blockIdx.x * blockDim.z; // expected-error {{'get_group_id(0)'}} expected-error {{'get_local_size(2)'}}
    i += gridDim.x; // expected-error {{'get_num_groups(0)'}}
    i += warpSize; // expected-error {{get_max_sub_group_size()}}
    __syncthreads(); // expected-error {{barrier(}}
    // CHECK: fix-it:{{.*}}:{[[@LINE-1]]:5-[[@LINE-1]]:20}:"barrier(
    i = __shfl_sync(~0u, i, 0); // expected-error {{sub_group_shuffle}}
    atomicAdd(out, twice(tile[i])); // expected-error {{'atomic_add'}}
    float4 v = make_float4(1, 2, 3, 4); // expected-error {{'(float4)'}}
    v.x = sqrtf(v.y); // expected-error {{'sqrt'}}
}

#define __shared__ __local
int atomicAdd(global int *p, int n) { return atomic_add(p, n); }
kernel void portable(global int *out) {
    __shared__ int tile[1];
    int2 threadIdx = get_local_id(0);
    tile[0] = atomicAdd(out, threadIdx.x);
}
