// RUN: %verify -cl-std=CL2.0 %s
// RUN: %verify --prefix=relaxed -DRELAXED -cl-std=CL3.0 -cl-ext=-all %s
#ifdef RELAXED
void lacking(global atomic_int *a) {
    atomic_load_explicit(a, memory_order_acquire, memory_scope_work_group); // relaxed-warning {{supports 'memory_order_acquire' only in fences}}
    atomic_work_item_fence(CLK_LOCAL_MEM_FENCE, memory_order_acquire, memory_scope_work_group);
}
#else
global _Atomic(int) keyword; // expected-error {{OpenCL C does not support '_Atomic'}}
global queue_t queue;        // expected-warning {{does not allow a program-scope or static variable of type 'queue_t'}}

void orders(global atomic_int *a, global atomic_flag *flag, int *expected, memory_order any) {
    atomic_store_explicit(a, 1, memory_order_acquire);      // expected-warning {{an atomic store cannot have the order 'memory_order_acquire'}}
    atomic_flag_clear_explicit(flag, memory_order_acq_rel); // expected-warning {{an atomic store cannot have the order 'memory_order_acq_rel'}}
    atomic_load_explicit(a, memory_order_release);          // expected-warning {{an atomic load cannot}}
    atomic_compare_exchange_weak_explicit(a, expected, 1, any, memory_order_release); // expected-warning {{a failed comparison cannot}}
    atomic_fetch_add_explicit(a, 1, any, memory_scope_work_item); // expected-warning {{'memory_scope_work_item' is only for}}
    atomic_store_explicit(a, atomic_load_explicit(a, memory_order_acquire), memory_order_release);
    atomic_flag_test_and_set_explicit(flag, memory_order_acq_rel, memory_scope_device);
    atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item);
}

void other_types(global float *real, global long *wide) {
    atomic_add(real, 1.0f);        // expected-error {{'atomic_add' does not work on 'float'; use 'atomic_fetch_add' of cl_ext_float_atomics}}
    atomic_cmpxchg(real, 0.f, 1.f); // expected-error {{does not work on 'float'; use it on the bits}}
    atomic_cmpxchg(wide, 0L, 1L);  // expected-error {{'atomic_cmpxchg' does not work on 'long'; use 'atom_cmpxchg'}}
}
#endif
