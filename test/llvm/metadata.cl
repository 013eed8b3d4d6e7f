// The kernels' metadata is Clang's.
// REQUIRES: clang-19
// RUN: clang-19 --target=spir64 -emit-llvm -S -cl-std=CL2.0 -cl-kernel-arg-info %s -o - | %python %S/Inputs/metadata.py > %t.clang
// RUN: %oclcc -emit-llvm -S -cl-std=CL2.0 -cl-kernel-arg-info %s -o - | %python %S/Inputs/metadata.py > %t.oclcc
// RUN: diff %t.clang %t.oclcc
// RUN: FileCheck %s < %t.oclcc
// RUN: %oclcc -emit-llvm -S -cl-std=CL2.0 %s -o - | not grep kernel_arg_name

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

typedef float Real;
typedef struct {
    int a;
} Unnamed;
typedef struct Named {
    int a;
} Alias;
enum Colour { RED };

// CHECK: pointers kernel_arg_type_qual !{!"restrict const volatile", !"const", !"", !"", !"", !"", !""}
kernel void pointers(global const volatile Real *restrict a, constant uchar4 *b,
                     local unsigned int *c, global Alias *d, global void *e, global half *f,
                     global atomic_int *g) {}

kernel void values(const int a, unsigned char b, double3 c, Unnamed d, struct Named e,
                   enum Colour f, unsigned long g) {}

kernel void handles(image2d_t a, write_only image3d_t b, read_write image1d_array_t c, sampler_t d,
                    read_only pipe int4 e, write_only pipe Unnamed f, queue_t g) {}

// CHECK: sizes reqd_work_group_size !{i32 1, i32 2, i32 3}
kernel __attribute__((reqd_work_group_size(1, 2, 3), work_group_size_hint(4, 5, 6),
                      intel_reqd_sub_group_size(8))) void
sizes(void) {}

kernel __attribute__((vec_type_hint(uint4))) void unsigned_hint(void) {}
kernel __attribute__((vec_type_hint(short))) void signed_hint(void) {}
kernel __attribute__((vec_type_hint(double2))) void float_hint(void) {}
