// Loaders start the layer in two ways, and may start it again.
// RUN: %program %layer
// RUN: nm -D --defined-only %layer | FileCheck %s --implicit-check-not=' T '
// CHECK: T clGetLayerInfo
// CHECK: T clInitLayer
// CHECK: T clInitLayerWithProperties
#include "Inputs/mock.h"

#include <dlfcn.h>
#include <stdlib.h>

typedef cl_int (*Start)(cl_uint count, const cl_icd_dispatch *target, cl_uint *count_out,
                        const cl_icd_dispatch **layer, const cl_properties *properties);

static Start start_with_properties;
static const cl_icd_dispatch *layer;

static cl_int start(const cl_icd_dispatch *target) {
    cl_uint count;
    return start_with_properties(sizeof *target / sizeof(void *), target, &count, &layer, NULL);
}

static void check_compiles(void) {
    struct _cl_context context = mock_context();
    CHECK_CL(mock_build_source(layer, &context, "kernel void test(void) {}", NULL));
    CHECK_EQUAL(mock_build.input, MOCK_SPIRV);
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    void *library = dlopen(arguments[1], RTLD_NOW);
    CHECK(library);
    start_with_properties = (Start)dlsym(library, "clInitLayerWithProperties");
    CHECK_CL(start(&mock_driver));
    check_compiles();
    CHECK(!layer->clSetKernelArg && !layer->clEnqueueNDRangeKernel); // so they cost nothing

    // Named twice in OPENCL_LAYERS.
    cl_icd_dispatch above = *layer;
    CHECK_EQUAL(start(&above), CL_INVALID_VALUE);
    check_compiles();

    // By a new instance of the loader, whose table may have the old one's address.
    CHECK_CL(setenv("OCLCC_OPTIONS", "-fsanitize=broadcast", true));
    CHECK_CL(start(&mock_driver));
    check_compiles();
    CHECK(layer->clSetKernelArg && layer->clEnqueueNDRangeKernel);
    return 0;
}
