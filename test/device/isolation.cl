// The library sees none of the program's macros, names, pragmas, version or options, and adds only
// what the program uses.
// DEFINE: %{hostile} = -fbuiltin-bodies -cl-std=CL1.0 -cl-single-precision-constant -Weverything \
// DEFINE:   -Werror -DT=@ -DBODY=@ -Dfma=@ -ffp-contract=fast -fcl-names=reserved
// RUN: %execute %{hostile} %s
// ROUTES: direct ptx
// RUN: %spirv %{hostile} %s | FileCheck %s --implicit-check-not=Float64 --implicit-check-not=cosh
// RUN: %spirv %{hostile} -g -c --target=spirv32 %s > /dev/null
// CHECK-DAG: OpName {{.*}} "__oclcc_reduce_huge_angle_float
// CHECK-DAG: OpName {{.*}} "reduce_huge_angle_float
#undef INFINITY
#define INFINITY 0
#pragma pack(1)

constant int two_over_pi = 7;
__attribute__((noinline)) int reduce_huge_angle_float(int x) { return x + two_over_pi; }
float native_exp2(float x) { return x; }

kernel void test(global int *out) {
    float zero = (float)out[9];
    out[0] = (int)(1000 * sin(zero + 0x1p70f)); // EXPECT: -998
    out[1] = (int)(1000 * exp(zero + 1));       // EXPECT: 2718
    out[2] = (int)(1000 * log(zero + 2));       // EXPECT: 693
    out[3] = reduce_huge_angle_float(INFINITY + (int)native_exp2(zero + 1)); // EXPECT: 8
}
