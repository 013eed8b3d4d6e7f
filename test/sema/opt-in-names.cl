// RUN: %verify -cl-std=CL3.0 -fcl-names=reserved %s
int before(_CL_pipe int p) {
    memory_order order; // expected-error {{'#include <opencl3.h>' or the spelling '_CL_memory_order'}}
    sub_group_shuffle(1, 0); // expected-error {{<opencl/cl_khr_subgroup_shuffle.h>}}
    return clz(1) + __cl_ctz(1) + ctz(1); // expected-error {{'ctz' needs '#include <opencl3.h>'}}
}
#include <opencl/cl_khr_subgroup_shuffle.h>
int between(void) { return sub_group_shuffle(1, 0) + ctz(1); } // expected-error {{opencl3.h}}
#include <opencl3.h>
int after(memory_order order) { return ctz(1); }
