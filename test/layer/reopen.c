// The layer still compiles after the application has closed the loader and opened it again.
// REQUIRES: driver
// A loader that is closed leaves its own allocations behind.
// RUN: env ASAN_OPTIONS=detect_leaks=0 OPENCL_LAYERS=%layer:%layer %program
#include "Inputs/application.h"

#include <dlfcn.h>

// The program is not linked to the loader, which would keep it open.
#define CALL(name, ...) ((__typeof__(name) *)dlsym(loader, #name))(__VA_ARGS__)

static unsigned count_oclcc_platforms(void) {
    void *loader = dlopen("libOpenCL.so.1", RTLD_NOW);
    CHECK(loader);
    enum { MOST_PLATFORMS = 8 };
    cl_platform_id platforms[MOST_PLATFORMS];
    cl_uint count, found = 0;
    CHECK_CL(CALL(clGetPlatformIDs, MOST_PLATFORMS, platforms, &count));
    for (cl_uint i = 0; i < count && i < MOST_PLATFORMS; i++) {
        cl_device_id device;
        if (CALL(clGetDeviceIDs, platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL)) continue;
        cl_context context = CALL(clCreateContext, NULL, 1, &device, NULL, NULL, NULL);
        const char *source = ONLY_OCLCC;
        cl_program program = CALL(clCreateProgramWithSource, context, 1, &source, NULL, NULL);
        found += CALL(clCompileProgram, program, 0, NULL, NULL, 0, NULL, NULL, NULL, NULL) == 0;
        CHECK_CL(CALL(clReleaseProgram, program));
        CHECK_CL(CALL(clReleaseContext, context));
    }
    CHECK_CL(dlclose(loader));
    return found;
}

int main(void) {
    CHECK(count_oclcc_platforms() > 0);
    CHECK(count_oclcc_platforms() > 0);
    return 0;
}
