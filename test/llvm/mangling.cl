// The user's overloadable functions have the names that Clang gives them.
// REQUIRES: clang-19
// RUN: clang-19 --target=spir64 -cl-std=CL2.0 -O0 -emit-llvm -S %s -o - | grep -o '@_Z[^(]*' > %t.clang
// RUN: %oclcc -cl-std=CL2.0 -c -emit-llvm -S %s -o - | grep -o '@_Z[^(]*' > %t.oclcc
// RUN: diff %t.clang %t.oclcc
// RUN: count 13 < %t.oclcc

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#define F void __attribute__((overloadable)) f

struct S {
    int a;
};
typedef struct {
    int b;
} T;
typedef union U {
    int a;
} V;
enum E { A };

F(void) {}
F(bool a, char b, half c, half2 d, size_t e, local void *f, constant char *g) {}
F(int *a, int *b) {}
F(private int *a, private int *b, private const int *c, private const int *d) {}
F(global const volatile int *a, global const volatile int *b, global int *c) {}
F(float4 a, float4 b, global float4 *c, int4 d, global float4 *e) {}
F(struct S a, T b, enum E c, V d, struct S *e, T *f, enum E g) {}
F(image2d_t a, image2d_t b, sampler_t c, sampler_t d, write_only image1d_buffer_t e,
  read_write image2d_array_depth_t f, image2d_array_msaa_depth_t g) {}
F(event_t a, event_t *b, clk_event_t c, const clk_event_t *d, queue_t e, queue_t f, reserve_id_t g,
  ndrange_t h) {}
F(volatile atomic_int *a, volatile global atomic_int *b, volatile global atomic_flag *c,
  memory_order d, memory_order e, memory_scope f) {}
F(read_only pipe int a, write_only pipe float b, read_only pipe int c) {}
F(global int (*a)[3], global const int (*b)[3][4], global int *restrict *c, global int (*d)[],
  global const int (*e)[4], private int (*f)[4], private int (*g)[4]) {}
F(private int *private *a, private float4 *b, float4 c, private float4 *d, private struct S *e,
  struct S f) {}
