// An application's own SPIR-V stays with the driver, and links with programs from source.
// REQUIRES: driver
// RUN: echo 'int base(void) { return 21; }' | %oclcc -c --spirv-max-version=1.0 - -o %t.spv
// RUN: env OPENCL_LAYERS=%layer %program %t.spv
#include "Inputs/application.h"

#include <stdlib.h>

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    Host host = host_open();
    size_t size, reported;
    char *module = check_read_file(arguments[1], &size);
    cl_program inputs[] = {clCreateProgramWithIL(host.context, module, size, NULL),
                           from_source(&host, ONLY_OCLCC
                                       "int base(void);\n"
                                       "kernel void test(global int *out) { *out = base() + 1; }")};
    free(module);
    CHECK_CL(clGetProgramInfo(inputs[0], CL_PROGRAM_IL, 0, NULL, &reported));
    CHECK_EQUAL(reported, size);
    for (int i = 0; i < 2; i++)
        CHECK_CL(clCompileProgram(inputs[i], 0, NULL, NULL, 0, NULL, NULL, NULL, NULL));
    CHECK_CL(clGetProgramInfo(inputs[1], CL_PROGRAM_IL, 0, NULL, &reported));
    CHECK_EQUAL(reported, 0);

    cl_int status;
    cl_program linked = clLinkProgram(host.context, 0, NULL, NULL, 2, inputs, NULL, NULL, &status);
    CHECK_CL(status);
    CHECK_EQUAL(run_test(&host, linked), 22);
    CHECK_CL(clReleaseProgram(linked));
    for (int i = 0; i < 2; i++) CHECK_CL(clReleaseProgram(inputs[i]));
    host_close(&host);
    return 0;
}
