#include "application.h"

#include <stdlib.h>

static char text[1 << 14];

cl_program from_source(const Host *host, const char *source) {
    cl_int status;
    cl_program program = clCreateProgramWithSource(host->context, 1, &source, NULL, &status);
    CHECK_CL(status);
    return program;
}

unsigned char *binary_of(cl_program program, size_t *size) {
    CHECK_CL(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof *size, size, NULL));
    unsigned char *bytes = malloc(*size);
    CHECK(*size && bytes);
    CHECK_CL(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof bytes, &bytes, NULL));
    return bytes;
}

cl_program reload(const Host *host, cl_program program) {
    size_t size;
    unsigned char *bytes = binary_of(program, &size);
    CHECK_CL(clReleaseProgram(program));
    cl_int status, binary_status = 1;
    program = clCreateProgramWithBinary(host->context, 1, &host->device, &size,
                                        (const unsigned char **)&bytes, &binary_status, &status);
    CHECK_CL(status);
    CHECK_CL(binary_status);
    free(bytes);
    return program;
}

cl_int run_test(const Host *host, cl_program program) {
    cl_int value = 0;
    cl_mem buffer = host_buffer(host, &value, sizeof value);
    cl_kernel kernel = host_kernel(program, "test");
    host_set_memory(kernel, 0, buffer);
    host_launch(host, kernel, 1);
    host_read(host, buffer, &value, sizeof value);
    CHECK_CL(clReleaseKernel(kernel));
    CHECK_CL(clReleaseMemObject(buffer));
    return value;
}

const char *program_text(cl_program program, cl_program_info name) {
    CHECK_CL(clGetProgramInfo(program, name, sizeof text, text, NULL));
    return text;
}

const char *build_text(const Host *host, cl_program program, cl_program_build_info name) {
    CHECK_CL(clGetProgramBuildInfo(program, host->device, name, sizeof text, text, NULL));
    return text;
}

cl_int build_number(const Host *host, cl_program program, cl_program_build_info name) {
    cl_int number;
    CHECK_CL(clGetProgramBuildInfo(program, host->device, name, sizeof number, &number, NULL));
    return number;
}
