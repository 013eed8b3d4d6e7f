// Shorthands for tests that use the layer on a real driver.
#ifndef OCLCC_TEST_LAYER_APPLICATION_H
#define OCLCC_TEST_LAYER_APPLICATION_H

#include "tools/host.h"

// Starts a source that the driver's own compiler would refuse.
#define ONLY_OCLCC "#ifndef __oclcc__\n#error not compiled by oclcc\n#endif\n"

cl_program from_source(const Host *host, const char *source);
// Through CL_PROGRAM_BINARIES and clCreateProgramWithBinary. Releases `program`.
cl_program reload(const Host *host, cl_program program);
// For the caller to free. The program has one device.
unsigned char *binary_of(cl_program program, size_t *size);
// Runs `kernel void test(global int *out)` once, and returns out[0].
cl_int run_test(const Host *host, cl_program program);

// Texts last until the next call.
const char *program_text(cl_program program, cl_program_info name);
const char *build_text(const Host *host, cl_program program, cl_program_build_info name);
cl_int build_number(const Host *host, cl_program program, cl_program_build_info name);

#endif
