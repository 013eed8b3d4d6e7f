// Using what is off names it, with the options that turn it on.
// RUN: %verify --prefix=old -DOLD %s
// RUN: %verify -cl-std=CL3.0 -cl-ext=-all,+__opencl_c_ext_fp32_global_atomic_add %s
#ifdef OLD
void versions(int x) {
    ctz(x); // old-error {{'ctz' requires OpenCL C 2.0 or later; use -cl-std=CL2.0}}
    work_group_all(x); // old-error {{2.0 or later with the feature __opencl_c_work_group_collective}}
}
#else
void features(global int *p, global atomic_int *a, global atomic_float *g, local atomic_float *l) {
    bit_reverse(*p); // expected-error {{extension cl_khr_extended_bit_ops; use -cl-ext=+cl_khr_ext}}
    convert_double(*p); // expected-error {{__opencl_c_fp64 (cl_khr_fp64); use -cl-ext=+__opencl_c_fp64}}
    atom_inc(p);     // expected-error {{cl_khr_global_int32_base_atomics}}
    create_user_event();
    // expected-error@-1 {{+__opencl_c_device_enqueue,+__opencl_c_generic_address_space,+__opencl_c_prog}}

    atomic_load(a); // expected-error {{+__opencl_c_atomic_order_seq_cst,+__opencl_c_atomic_scope_device}}
    atomic_load_explicit(a, memory_order_relaxed); // expected-error {{__opencl_c_atomic_scope_device}}
    atomic_load_explicit(a, memory_order_relaxed, memory_scope_work_group);
    atomic_fetch_add_explicit(g, 1.0f, memory_order_relaxed, memory_scope_work_group);
    atomic_fetch_add_explicit(l, 1.0f, memory_order_relaxed, memory_scope_work_group);
    // expected-error@-1 {{__opencl_c_ext_fp32_local_atomic_add}}
}
#endif
