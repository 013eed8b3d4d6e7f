#if __opencl_c_int64
int64
#endif
#if __opencl_c_fp64
fp64
#endif
#if cl_khr_fp64
khr_fp64
#endif
#if __opencl_c_images
images
#endif
#if __opencl_c_3d_image_writes
3d
#endif
#if cl_khr_3d_image_writes
khr_3d
#endif
#if __opencl_c_subgroups
subgroups
#endif
#if cl_khr_subgroups
khr_subgroups
#endif
#if cl_khr_subgroup_shuffle
shuffle
#endif
#if cl_intel_subgroups
intel
#endif
#if __opencl_c_generic_address_space
generic
#endif
#if __opencl_c_pipes
pipes
#endif
#if __opencl_c_device_enqueue
enqueue
#endif
#if __opencl_c_ext_fp64_global_atomic_add
fp64_add
#endif
#if cl_acme_gears
vendor
#endif
