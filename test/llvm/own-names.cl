// A user's function wins over the built-in of its name, on every route.
// RUN: %oclcc -cl-std=CL2.0 -emit-llvm -S %s -o - | FileCheck %s
// RUN: %execute -cl-std=CL3.0 %s
// EXPECT: 101 3 202 303 404 505 606

// CHECK-DAG: define {{.*}} @__cl_user__Z3ctzi(
// CHECK-DAG: declare {{.*}} @_Z3ctzi(
// CHECK-DAG: define {{.*}} @sub_group_broadcast(
// CHECK-DAG: define {{.*}} @_Z5twicei(
#define KEPT __attribute__((noinline))
#define OVERLOADED __attribute__((overloadable, noinline))

OVERLOADED int ctz(int x) { return x + 100; }
KEPT int sub_group_broadcast(int x, int id) { return x + 200; }
OVERLOADED int clamp(int x) { return x + 300; }
OVERLOADED int convert_colour(int x) { return x + 400; }
OVERLOADED int work_group_sum(int x) { return x + 500; }
OVERLOADED int twice(int x) { return 2 * x; }

kernel void test(global int *out) {
    out[0] = ctz(out[0] + 1);
    out[1] = __cl_ctz(out[1] + 8);
    out[2] = sub_group_broadcast(2, 0);
    out[3] = clamp(3);
    out[4] = convert_colour(4);
    out[5] = work_group_sum(5);
    out[6] = twice(303);
}
