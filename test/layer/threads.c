// Threads build programs of their own, while all rebuild, link and query shared ones.
// RUN: %program %layer
#include "Inputs/mock.h"

#include <pthread.h>

enum { THREAD_COUNT = 4, ROUNDS = 40 };

static const cl_icd_dispatch *layer;
static struct _cl_context context;
static cl_program shared_object, shared_executable;

static cl_program create(const char *source) {
    return layer->clCreateProgramWithSource(&context, 1, &source, NULL, NULL);
}

static cl_int compile(cl_program program) {
    return layer->clCompileProgram(program, 0, NULL, NULL, 0, NULL, NULL, NULL, NULL);
}

// Returns the status of creating the kernel.
static cl_int use_kernel(cl_program program) {
    cl_int status;
    cl_kernel kernel = layer->clCreateKernel(program, "test", &status);
    if (!kernel) return status;
    char name[16];
    CHECK_CL(layer->clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, sizeof name, name, NULL));
    CHECK_STRING(name, "out");
    return layer->clReleaseKernel(kernel);
}

static void link_own_program(void) {
    cl_program inputs[] = {create("int f(void); kernel void test(global int *out) { *out = f(); }"),
                           shared_object};
    CHECK_CL(compile(inputs[0]));
    cl_int status;
    cl_program linked =
        layer->clLinkProgram(&context, 0, NULL, NULL, 2, inputs, NULL, NULL, &status);
    CHECK(status == CL_SUCCESS || status == CL_INVALID_OPERATION);
    if (linked) {
        CHECK_CL(use_kernel(linked));
        CHECK_CL(layer->clReleaseProgram(linked));
    }
    CHECK_CL(layer->clReleaseProgram(inputs[0]));
}

// A program that another thread is building or using says so.
static void *work(void *unused) {
    for (int round = 0; round < ROUNDS; round++) {
        link_own_program();
        cl_int status = compile(shared_object);
        CHECK(status == CL_SUCCESS || status == CL_INVALID_OPERATION);
        status = layer->clBuildProgram(shared_executable, 0, NULL, "-w", NULL, NULL);
        CHECK(status == CL_SUCCESS || status == CL_INVALID_OPERATION);
        status = use_kernel(shared_executable);
        CHECK(status == CL_SUCCESS || status == CL_INVALID_PROGRAM_EXECUTABLE);
        size_t size;
        CHECK_CL(layer->clGetProgramInfo(shared_executable, CL_PROGRAM_BINARY_SIZES, sizeof size,
                                         &size, NULL));
    }
    return unused;
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    layer = mock_load_layer(arguments[1]);
    context = mock_context();
    shared_object = create("int f(void) { return 1; }");
    shared_executable = create("kernel void test(global int *out) {}");
    pthread_t threads[THREAD_COUNT];
    for (int i = 0; i < THREAD_COUNT; i++) CHECK(!pthread_create(&threads[i], NULL, work, NULL));
    for (int i = 0; i < THREAD_COUNT; i++) CHECK(!pthread_join(threads[i], NULL));

    CHECK_CL(use_kernel(shared_executable));
    CHECK_CL(layer->clReleaseProgram(shared_object));
    CHECK_CL(layer->clReleaseProgram(shared_executable));
    CHECK_EQUAL(mock_object_count, 0);
    return 0;
}
