// Binaries that the layer of version 0.1.0 gave out still load, build and link, with their options.
// The executable is `kernel void test(global int *out) { *out = 41; }`, built with -cl-mad-enable
// -cl-std=CL3.0. The object is `int base(void) { return 21; }`, with -cl-mad-enable
// -cl-opt-disable.
//
// RUN: %program %layer %S/Inputs/executable-1.bin %S/Inputs/object-1.bin
#include "Inputs/mock.h"

#include <stdlib.h>
#include <string.h>

static const cl_icd_dispatch *layer;
static struct _cl_context context;

static cl_program load(const char *path) {
    size_t size;
    unsigned char *bytes = (unsigned char *)check_read_file(path, &size);
    cl_int status;
    cl_program program =
        layer->clCreateProgramWithBinary(&context, 1, &(cl_device_id){&context.device}, &size,
                                         (const unsigned char **)&bytes, NULL, &status);
    CHECK_CL(status);
    free(bytes);
    return program;
}

static void test_executable(const char *path) {
    cl_program program = load(path);
    CHECK_CL(layer->clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
    CHECK_CONTAINS(mock_build.options, "-cl-mad-enable");
    CHECK_CONTAINS(mock_build.options, "-cl-std=CL3.0");
    cl_kernel kernel = layer->clCreateKernel(program, "test", NULL);
    char name[8];
    CHECK_CL(layer->clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, sizeof name, name, NULL));
    CHECK_STRING(name, "out");
    CHECK_CL(layer->clReleaseKernel(kernel));
    CHECK_CL(layer->clReleaseProgram(program));
}

static void test_object(const char *path) {
    const char *source = "int base(void); kernel void test(global int *out) { *out = base(); }";
    cl_program inputs[] = {layer->clCreateProgramWithSource(&context, 1, &source, NULL, NULL),
                           load(path)};
    CHECK_CL(layer->clCompileProgram(inputs[0], 0, NULL, NULL, 0, NULL, NULL, NULL, NULL));
    cl_int status;
    cl_program linked =
        layer->clLinkProgram(&context, 0, NULL, NULL, 2, inputs, NULL, NULL, &status);
    CHECK_CL(status);
    CHECK_CONTAINS(mock_build.options, "-cl-opt-disable");
    CHECK(!strstr(mock_build.options, "-cl-mad-enable"));
    CHECK_CL(layer->clReleaseProgram(linked));
    for (int i = 0; i < 2; i++) CHECK_CL(layer->clReleaseProgram(inputs[i]));
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 4);
    layer = mock_load_layer(arguments[1]);
    context = mock_context();
    test_executable(arguments[2]);
    test_object(arguments[3]);
    CHECK_EQUAL(mock_object_count, 0);
    return 0;
}
