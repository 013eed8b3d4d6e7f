// What PTX cannot express is refused by name.
// RUN: %verify --target=nvptx64 -cl-std=CL3.0 %s
// RUN: %verify --target=nvptx64 -cl-std=CL3.0 -cl-ext=+cl_intel_subgroups -DINTEL --prefix=intel %s
// OpenCL C 2.0 has no way to turn these images off.
// RUN: %verify --target=nvptx64 -cl-std=CL2.0 -DIMAGE --prefix=image %s
// RUN: %verify --target=nvptx64 -cl-std=CL3.0 -DPIPE --prefix=pipe %s

#if !defined(__NV_CL_C_VERSION) || !defined(__NVPTX__) || defined(__SPIRV__) || defined(__SPIR__)
#error the macros are not those of NVIDIA's compiler
#endif

#if defined(INTEL)
kernel void intel(global int *out) {
    *out = intel_sub_group_shuffle(*out, 1); // intel-error {{cl_intel_subgroups, which this target lacks}}
}
#elif defined(PIPE)
kernel void piped(read_only pipe int in) {} // pipe-error {{__opencl_c_pipes, which this target lacks}}
#elif defined(IMAGE)
kernel void both_ways(read_write image1d_t image) {
    write_imagef(image, 0, read_imagef(image, 1)); // image-error {{reading a read_write image}}
}
#else
kernel void WARP_SZ(void) {} // expected-error {{a kernel in PTX cannot be named 'WARP_SZ'}}

__attribute__((intel_reqd_sub_group_size(16)))
kernel void narrow(global int *out) { // expected-error {{sub-groups have 32 work-items in PTX, but 'narrow' requires 16}}
    *out = get_sub_group_local_id();
}

kernel void chosen(int2 v) {
    printf(v.x ? "%v2hld" : "%v2hlx", v); // expected-error {{printf needs a literal format}}
}
#endif
