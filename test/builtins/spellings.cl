// Late names have reserved spellings; an extension's header shows the plain ones of that extension.
// RUN: %verify -cl-std=CL3.0 -fcl-names=reserved %s
#include <opencl/cl_khr_subgroups.h>

_CL_memory_order order = _CL_memory_order_acquire;
_Static_assert(_CL_memory_order_seq_cst == 5 && _CL_memory_scope_sub_group == 4, "Clang's values");

kernel void test(global int *out, global _CL_atomic_int *counter, global half *h) {
    out[0] = __cl_ctz(out[0]) + __cl_atomic_load_explicit(counter, order);
    out[1] = __cl_dot((char4)1, (char4)2) + dot(1.0f, 2.0f) + vload_half(0, h);
    out[2] = sub_group_scan_inclusive_add(1) + __cl_sub_group_shuffle(1, 0);
    out[3] = sub_group_shuffle(1, 0); // expected-error {{opencl/cl_khr_subgroup_shuffle.h}}
    out[4] = ctz(out[4]);             // expected-error {{opencl3.h}}

    out[5] = __cl_clz(1);             // expected-error {{__cl_clz}}
    out[6] = _CL_ctz(1);              // expected-error {{_CL_ctz}}
    out[7] = convert_float_sat(1);    // expected-error {{convert_float_sat}}
    out[8] = vload5(0, out);          // expected-error {{vload5}}
}
