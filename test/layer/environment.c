// OCLCC_OPTIONS reaches every build, and OCLCC_LOG shows the messages and times.
// REQUIRES: driver
// RUN: export OPENCL_LAYERS=%layer && %program 2>&1 | count 0
// RUN: env OCLCC_LOG=1 OCLCC_OPTIONS='-DNOISY -fkernel-names=*_k' %program 2>&1 | FileCheck %s
// CHECK: oclcc: build of program-1.cl succeeded: {{[0-9.]+}} ms in oclcc, {{[0-9.]+}} ms in the
// CHECK: oclcc: options: -DVALUE=3
// CHECK: program-1.cl:2:{{.*}} warning: {{.*}}noisy
// CHECK: program-1.cl:4:{{.*}} warning: {{.*}}test
#include "Inputs/application.h"

int main(void) {
    Host host = host_open();
    cl_program program = from_source(&host, "#ifdef NOISY\n#warning noisy\n#endif\n"
                                            "kernel void test(global int *out) { *out = VALUE; }");
    CHECK_CL(clBuildProgram(program, 0, NULL, "-DVALUE=3", NULL, NULL));
    CHECK_STRING(build_text(&host, program, CL_PROGRAM_BUILD_OPTIONS), "-DVALUE=3");
    CHECK_CL(clReleaseProgram(program));
    host_close(&host);
    return 0;
}
