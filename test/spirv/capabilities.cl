// A module declares exactly the capabilities that it uses.
// DEFINE: %{has} = %spirv -cl-std=CL3.0 -cl-ext=-__opencl_c_generic_address_space --target=spirv32 %s
// DEFINE: %{check} = FileCheck %s --implicit-check-not=OpCapability --check-prefixes
// RUN: %{has} -DT=int | %{check}=BASE
// RUN: %{has} -DT=char16 | %{check}=BASE,CHAR16
// RUN: %{has} -DT=double | %{check}=BASE,DOUBLE
// RUN: %{has} -DT=half | %{check}=BASE,HALF
// RUN: %{has} -DSTORAGE | %{check}=BASE,STORAGE
// RUN: %{has} -DIMAGES | %{check}=BASE,IMAGES
// RUN: %{has} | %{check}=BASE,EMPTY

// BASE: OpCapability Addresses
// BASE: OpCapability Kernel
// CHAR16-DAG: OpCapability Vector16
// CHAR16-DAG: OpCapability Int8
// DOUBLE: OpCapability Float64
// HALF: OpCapability Float16{{$}}
// STORAGE: OpCapability Float16Buffer
// IMAGES-DAG: OpCapability ImageBasic
// IMAGES-DAG: OpCapability Sampled1D
// IMAGES-DAG: OpCapability SampledBuffer
// IMAGES-DAG: OpCapability ImageReadWrite
// EMPTY: OpCapability Linkage

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#if defined(T)
kernel void copy(global T *out) { out[0] = out[1]; }
#elif defined(STORAGE)
kernel void widen(global float *out, global half *in) { out[0] = vload_half(0, in); }
#elif defined(IMAGES)
kernel void images(read_only image1d_t line, read_write image1d_buffer_t buffer) {}
#endif

double unused(short x) { return x; }
