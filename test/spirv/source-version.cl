// Intel's CPU runtime allows non-uniform work-groups only if the module says OpenCL C 2.0 or later.
// RUN: %spirv %s | grep 'OpSource OpenCL_C 102000'
// RUN: %spirv -cl-arm-non-uniform-work-group-size %s | grep 'OpSource OpenCL_C 200000'
kernel void k(void) {}
