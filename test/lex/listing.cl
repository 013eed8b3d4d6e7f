// RUN: %oclcc -E -P %s | FileCheck --match-full-lines --implicit-check-not='# ' %s
// RUN: %oclcc -E -dM %s | FileCheck --match-full-lines --check-prefix=MACROS --implicit-check-not=first \
// RUN:   --implicit-check-not=M_PI_F --implicit-check-not=CLK_SUCCESS --implicit-check-not=__LINE__ %s

// MACROS-DAG: #define EMPTY
// MACROS-DAG: #define CALL(f,...) f(__VA_ARGS__) + 1
// MACROS-DAG: #define CHAR_BIT 8
// MACROS-DAG: #define cl_khr_fp64 1
#define EMPTY
#define CALL(f, ...)   f(__VA_ARGS__) /* comment */ + \
  1
#undef M_PI_F

// CHECK: first
// CHECK-NEXT: #pragma unroll
// CHECK-NEXT: g(2) + 1
first

#pragma unroll

CALL(g, 2)
