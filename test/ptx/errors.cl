// What PTX cannot express is refused by name.
// RUN: %verify --target=nvptx64 -cl-std=CL3.0 %s
// RUN: %verify --target=nvptx64 -cl-std=CL3.0 -cl-ext=+cl_intel_subgroups -DINTEL --prefix=intel %s
// RUN: %verify --target=nvptx64 -cl-std=CL3.0 -cl-ext=+__opencl_c_pipes -DFORCED --prefix=forced %s
// RUN: %verify --target=nvptx64 -cl-std=CL3.0 -DPIPE --prefix=pipe %s

#if !defined(__NV_CL_C_VERSION) || !defined(__NVPTX__) || defined(__SPIRV__) || defined(__SPIR__)
#error the macros are not those of NVIDIA's compiler
#endif

#if defined(INTEL)
kernel void intel(global int *out) {
    *out = intel_sub_group_shuffle(*out, 1); // intel-error {{'intel_sub_group_shuffle' is not available in PTX}}
}
#elif defined(FORCED)
kernel void forced(read_only pipe int in) {} // forced-error {{a kernel in PTX cannot take a pipe or a queue}}
#elif defined(PIPE)
kernel void piped(read_only pipe int in) {} // pipe-error {{__opencl_c_pipes}}
#else
kernel void WARP_SZ(void) {} // expected-error {{a kernel in PTX cannot be named 'WARP_SZ'}}

__attribute__((intel_reqd_sub_group_size(16)))
kernel void narrow(void) {} // expected-error {{sub-groups have 32 work-items in PTX, but 'narrow' requires 16}}

kernel void chosen(int2 v) {
    printf(v.x ? "%v2hld" : "%v2hlx", v); // expected-error {{printf needs a literal format}}
}
#endif
