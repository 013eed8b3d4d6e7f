// However an object is used, its code ends up optimised, from the headers that its compile read.
// The PTX shows it: only the optimiser works out the sum.
// RUN: rm -rf %t && mkdir -p %t/early && cd %t && %program %layer
#include "Inputs/mock.h"

#include <stdio.h>
#include <string.h>

#define KERNEL                                                                                     \
    "#include <start.h>\n"                                                                         \
    "static int add(int a, int b) { return a + b; }\n"                                             \
    "kernel void test(global int *out) { *out = add(START, 4321); }\n"

static const cl_icd_dispatch *layer;
static struct _cl_context context;

static void write_header(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static cl_program compile(const char *source, const char *options) {
    remove("early/start.h");
    write_header("start.h", "#define START 50000");
    char all_options[64];
    snprintf(all_options, sizeof all_options, "-I early -I . %s", options ? options : "");
    cl_program program = layer->clCreateProgramWithSource(&context, 1, &source, NULL, NULL);
    CHECK_CL(layer->clCompileProgram(program, 0, NULL, all_options, 0, NULL, NULL, NULL, NULL));
    write_header("start.h", "#define START 0");
    write_header("early/start.h", "#define START 1");
    return program;
}

static cl_program reload(cl_program object) {
    static unsigned char bytes[8192];
    size_t size;
    CHECK_CL(layer->clGetProgramInfo(object, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    CHECK(size <= sizeof bytes);
    CHECK_CL(layer->clGetProgramInfo(object, CL_PROGRAM_BINARIES, sizeof(void *),
                                     &(unsigned char *){bytes}, NULL));
    CHECK_CL(layer->clReleaseProgram(object));
    return layer->clCreateProgramWithBinary(&context, 1, &(cl_device_id){&context.device}, &size,
                                            &(const unsigned char *){bytes}, NULL, NULL);
}

// Releases the inputs. `second` may be NULL.
static cl_int link_objects(cl_program first, cl_program second, const char *options) {
    cl_int status;
    cl_program linked = layer->clLinkProgram(&context, 0, NULL, options, second ? 2 : 1,
                                             (cl_program[]){first, second}, NULL, NULL, &status);
    CHECK_CL(layer->clGetProgramBuildInfo(linked, &context.device, CL_PROGRAM_BUILD_LOG,
                                          sizeof mock_log, mock_log, NULL));
    CHECK_CL(layer->clReleaseProgram(linked));
    CHECK_CL(layer->clReleaseProgram(first));
    if (second) CHECK_CL(layer->clReleaseProgram(second));
    return status;
}

static bool is_optimized(cl_program first, cl_program second, const char *options) {
    CHECK_CL(link_objects(first, second, options));
    return strstr(mock_build.text, "54321") || strstr(mock_build.text, "0xd431");
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    layer = mock_load_layer(arguments[1]);
    context = mock_nvidia_context();
    CHECK(is_optimized(compile(KERNEL "#warning once", NULL), NULL, NULL));
    CHECK_STRING(mock_log, "");
    CHECK(is_optimized(compile(KERNEL, NULL), NULL, "-cl-no-signed-zeros"));
    CHECK(
        is_optimized(compile(KERNEL, NULL), compile("int other(void) { return 1; }", NULL), NULL));
    CHECK(is_optimized(reload(compile(KERNEL, NULL)), NULL, NULL));
    CHECK(!is_optimized(compile(KERNEL, "-cl-opt-disable"), NULL, NULL));

    const char *undefined[] = {"int f(void); kernel void k(global int *o) { *o = f(); }",
                               "extern constant int v; kernel void k(global int *o) { *o = v; }"};
    for (int i = 0; i < 2; i++) {
        CHECK_EQUAL(link_objects(compile(undefined[i], NULL), NULL, NULL), CL_LINK_PROGRAM_FAILURE);
        CHECK_CONTAINS(mock_log, "undefined symbol");
    }
    CHECK_EQUAL(mock_object_count, 0);
    return 0;
}
