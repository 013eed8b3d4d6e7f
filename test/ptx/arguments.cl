// A kernel's parameters are declared as NVIDIA's driver expects them.
// RUN: %ptx -march=sm_90 -cl-nv-maxrregcount=40 %s | FileCheck %s
// RUN: %ptx -O0 %s | FileCheck %s --check-prefix=CALLS
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
typedef struct { char c; double d[2]; } Record;

// CHECK: .version 8.0
// CHECK-NEXT: .target sm_90, texmode_independent
// CHECK-LABEL: .entry every(
// CHECK-NEXT: .param .u64 .ptr .global .align 4 $p0,
// CHECK-NEXT: .param .u64 .ptr .shared .align 16 $p1,
// CHECK-NEXT: .param .u64 .ptr .const .align 1 $p2,
// CHECK-NEXT: .param .u8 $p3,
// CHECK-NEXT: .param .f32 $p4,
// CHECK-NEXT: .param .align 16 .b8 $p5[16],
// CHECK-NEXT: .param .align 8 .b8 $p6[24],
// CHECK-NEXT: .param .texref $every_7,
// CHECK-NEXT: .param .surfref $every_8,
// CHECK-NEXT: .param .u64 .ptr .surfref $every_9,
// CHECK-NEXT: .param .samplerref $every_10)
// CHECK-NEXT: .maxnreg 40
// CHECK-NEXT: .reqntid 8, 4, 1
// CHECK-NOT: .local
// CHECK: ld.param.b64 {{.*}}+8];
kernel __attribute__((reqd_work_group_size(8, 4, 1)))
void every(global int *g, local float4 *l, constant void *c, char n, float f, int3 v, Record r,
           read_only image2d_t in, write_only image3d_t out, write_only image1d_buffer_t row, sampler_t s) {
    *g = r.d[n];
}

// CHECK-LABEL: .entry changes(
// CHECK: .local .align 8 .b8 $v0[24];
kernel void changes(Record r, int i, global double *out) {
    r.d[i] = 1;
    *out = r.d[0];
}

// CALLS: .func (.param .align 16 .b8 $p2[8]) [[SCALE:scale\$[0-9]+]](
// CALLS-NEXT: .param .align 16 .b8 $p0[8],
// CALLS-NEXT: .param .f32 $p1)
// CALLS: .func ids$(
// CALLS-LABEL: .entry calls(
// CALLS: call ($p4), [[SCALE]], ($p2, $p3);
// CALLS: call ids$, ($p2);
half2 scale(half2 v, half by) { return v * by; }
kernel void ids(global ulong *out) { *out = get_global_id(1); }
kernel void calls(global half2 *h) {
    *h = scale(*h, 2);
    ids((global ulong *)h);
}

// CHECK-LABEL: .entry launch(
// CHECK-DAG: %envreg4
// CHECK-DAG: %ctaid.y
// CHECK: %envreg8
// CHECK: %envreg9
kernel void launch(global ulong *out) {
    out[0] = get_global_id(1);
    out[1] = get_num_groups(2);
    out[2] = get_work_dim();
}
