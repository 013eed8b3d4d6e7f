// Orders and scopes map to those of PTX.
// RUN: %ptx -cl-std=CL3.0 %s | FileCheck %s

// CHECK: atom.relaxed.gpu.global.add.u32 {{.*}}, 1;
// CHECK: atom.relaxed.cta.shared.min.s32
// CHECK: fence.sc.gpu;
// CHECK-NEXT: atom.acq_rel.gpu{{(.global)?}}.exch.b32
// CHECK: st.release.sys{{(.global)?}}.b32
// CHECK: ld.acquire.cta{{(.global)?}}.b32
// A tiny term is added in a loop, since the instruction would flush subnormal numbers.
// CHECK: setp.lt.f32 {{.*}}, 0f0D800000;
// CHECK: atom.relaxed.gpu.global.add.f32
// CHECK: add.rn.f32
// CHECK-NEXT: atom.relaxed.gpu.global.cas.b32
// CHECK: max.f32
// CHECK-NEXT: atom.relaxed.gpu.global.cas.b32
// CHECK: fence.acq_rel.cta;
// CHECK-NEXT: fence.acq_rel.gpu;
// CHECK-NEXT: bar.sync 0;
// CHECK-NEXT: fence.acq_rel.gpu;
// CHECK-NEXT: bar.sync 0;
kernel void orders(global int *old, local int *l, global atomic_int *a, global atomic_float *f) {
    atomic_inc(old);
    atomic_min(l, 3);
    atomic_exchange(a, 2);
    atomic_store_explicit(a, 1, memory_order_release, memory_scope_all_devices);
    *old = atomic_load_explicit(a, memory_order_acquire, memory_scope_work_group);
    atomic_fetch_add_explicit(f, 1.0f, memory_order_relaxed);
    atomic_fetch_max_explicit(f, 1.0f, memory_order_relaxed);
    mem_fence(CLK_LOCAL_MEM_FENCE);
    work_group_barrier(CLK_GLOBAL_MEM_FENCE, memory_scope_device);
    barrier(CLK_GLOBAL_MEM_FENCE);
}
