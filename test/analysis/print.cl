// The example of docs/analysis.md.
// RUN: %oclcc --print-analysis %s | FileCheck %s
// CHECK: slice of @swap for any launch
// CHECK: n0: block b1 (n1), per work-item
// CHECK: n5: operation %4 (n7) = 0 + 1*id.x, per work-item
// CHECK: barrier runs with n0
// CHECK: slice of @swap for the likely launch
// CHECK: trial of @swap for local: size 256, sub-groups of 8, guesses large, misfit 0
// CHECK-NEXT: race tile[1]: work-item 0 reads at %17, work-item 1 writes at %10
kernel void swap(global int *data, local int *tile, int count) {
    int id = get_local_id(0);
    tile[id] = data[id];
    if (id < count) {
        barrier(CLK_GLOBAL_MEM_FENCE);
        data[id] = tile[id ^ 1];
    }
}
