// RUN: %spirv -cl-std=CL2.0 %s | FileCheck %s --check-prefix=PLAIN
// PLAIN-NOT: printf

// A check that cannot fail leaves nothing.
// RUN: %spirv -cl-std=CL2.0 -fsanitize=bounds -O2 -DSOUND %s | FileCheck %s --check-prefix=PLAIN

// The hidden arguments: the record of reports, two sizes, and the cells with their size.
// RUN: %spirv -cl-std=CL2.0 -fsanitize=bounds,race -fsanitize-arguments -cl-kernel-arg-info %s | FileCheck %s
// CHECK: "kernel_arg_type.test.int*,int,int*,uint*,ulong,ulong,uint*,ulong,"

// RUN: %spirv -cl-std=CL2.0 -fsanitize=bounds,race -w -g -c %s > /dev/null
// RUN: %spirv -cl-std=CL2.0 -fsanitize=bounds,race -fsanitize-arguments --target=spirv32 %s > /dev/null
int *next(int *cell) { return cell + 1; }

kernel void test(global int *out, int index, local int *shared) {
    int cells[4] = {1, 2, 3, 4};
    out[0] = *next(cells);
#ifndef SOUND
    shared[index] = ^{ return cells[index]; }();
    enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1),
                   ^(local void *given) { out[index] = *(local int *)given; }, 4u);
#endif
}
