// NVIDIA's driver gets PTX, and the application learns what the device can do with it.
// RUN: %program %layer extended
// RUN: env OCLCC_EXTENSIONS=0 %program %layer plain
#include "Inputs/mock.h"

#include <stdlib.h>
#include <string.h>

#define KERNEL "kernel void test(global int *out) { *out = 1; }\n"
#define BROADCAST "kernel void test(global int *out) { *out = sub_group_broadcast(*out, 1); }\n"

static const cl_icd_dispatch *layer;
static struct _cl_context context;
static cl_device_id device = &context.device;

static cl_int build(const char *source, const char *options) {
    return mock_build_source(layer, &context, source, options);
}

static void test_builds(void) {
    CHECK_CL(build(KERNEL, "-cl-mad-enable -cl-nv-verbose"));
    CHECK_EQUAL(mock_build.input, MOCK_PTX);
    CHECK_CONTAINS(mock_build.text, ".target sm_86");
    CHECK_STRING(mock_build.options, "-cl-nv-verbose");
    CHECK_CL(build(KERNEL, "-cl-std=CL2.0"));

    device->refusal = "too much shared data";
    CHECK_EQUAL(build(KERNEL, NULL), CL_BUILD_PROGRAM_FAILURE);
    CHECK_CONTAINS(mock_log, "the driver refused the PTX module");
    context = mock_nvidia_context();
    device->compute_capability = 61;
    CHECK_CL(build(KERNEL, NULL));
    CHECK_EQUAL(mock_build.input, MOCK_SOURCE);
    context = mock_nvidia_context();
}

static cl_program compile(const char *source) {
    cl_program program = layer->clCreateProgramWithSource(&context, 1, &source, NULL, NULL);
    CHECK_CL(layer->clCompileProgram(program, 0, NULL, NULL, 0, NULL, NULL, NULL, NULL));
    return program;
}

static cl_int load(cl_context into, const unsigned char *bytes, size_t size, cl_program *program) {
    cl_int status;
    *program = layer->clCreateProgramWithBinary(into, 1, &(cl_device_id){&into->device}, &size,
                                                &bytes, NULL, &status);
    return status;
}

// An object is only for a device that takes the same PTX.
static cl_program reload_object(cl_program object) {
    unsigned char bytes[8192], *start = bytes;
    size_t size;
    CHECK_CL(layer->clGetProgramInfo(object, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    CHECK(size <= sizeof bytes);
    CHECK_CL(layer->clGetProgramInfo(object, CL_PROGRAM_BINARIES, sizeof start, &start, NULL));
    CHECK_CL(layer->clReleaseProgram(object));
    struct _cl_context spirv = mock_context(), older = mock_nvidia_context();
    older.device.compute_capability = 75;
    CHECK_EQUAL(load(&spirv, bytes, size, &object), CL_INVALID_BINARY);
    CHECK_EQUAL(load(&older, bytes, size, &object), CL_INVALID_BINARY);
    CHECK_CL(load(&context, bytes, size, &object));
    return object;
}

static cl_kernel link_kernel(void) {
    cl_program inputs[] = {
        compile("int base(void); kernel void test(global int *out) { *out = base(); }"),
        reload_object(compile("int base(void) { return 21; }"))};
    cl_int status;
    cl_program linked =
        layer->clLinkProgram(&context, 0, NULL, NULL, 2, inputs, NULL, NULL, &status);
    CHECK_CL(status);
    CHECK_EQUAL(mock_build.input, MOCK_PTX);
    cl_kernel kernel = layer->clCreateKernel(linked, "test", NULL);
    char name[8];
    CHECK_CL(layer->clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_NAME, sizeof name, name, NULL));
    CHECK_STRING(name, "out");
    CHECK_CL(layer->clReleaseProgram(linked));
    for (int i = 0; i < 2; i++) CHECK_CL(layer->clReleaseProgram(inputs[i]));
    return kernel;
}

static unsigned count_listed(cl_device_info list, const char *name) {
    cl_name_version names[128];
    size_t size;
    unsigned count = 0;
    CHECK_CL(layer->clGetDeviceInfo(device, list, sizeof names, names, &size));
    for (size_t i = 0; i < size / sizeof *names; i++) count += strcmp(names[i].name, name) == 0;
    return count;
}

static cl_ulong device_number(cl_device_info name) {
    cl_ulong number = 0;
    CHECK_CL(layer->clGetDeviceInfo(device, name, sizeof number, &number, NULL));
    return number;
}

static const char *extensions(void) {
    static char text[4096];
    CHECK_CL(layer->clGetDeviceInfo(device, CL_DEVICE_EXTENSIONS, sizeof text, text, NULL));
    return text;
}

static void test_extended_device(void) {
    CHECK(strstr(extensions(), "cl_khr_fp64 cl_nv_pragma_unroll ") == extensions());
    CHECK(!strstr(extensions() + 1, "cl_khr_fp64") && !strstr(extensions(), "__opencl_c"));
    CHECK_CONTAINS(extensions(), " cl_khr_subgroups");
    CHECK(!strstr(extensions(), "spirv")); // the device takes none
    CHECK_EQUAL(count_listed(CL_DEVICE_EXTENSIONS_WITH_VERSION, "cl_khr_fp16"), 1);
    CHECK_EQUAL(count_listed(CL_DEVICE_OPENCL_C_FEATURES, "__opencl_c_subgroups"), 1);
    CHECK_EQUAL(count_listed(CL_DEVICE_OPENCL_C_FEATURES, "__opencl_c_int64"), 1);
    CHECK_EQUAL(count_listed(CL_DEVICE_OPENCL_C_FEATURES, "__opencl_c_pipes"), 0);
    CHECK_EQUAL(device_number(CL_DEVICE_MAX_NUM_SUB_GROUPS), 32);
    CHECK_EQUAL(device_number(CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT), CL_TRUE);
    CHECK_EQUAL(device_number(CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR), 3);
    CHECK_CL(build(BROADCAST, "-cl-std=CL3.0"));
}

static void test_variable_size(void) {
    const char *source = "global int a[5]; kernel void test(global int *out) { *out = a[*out]++; }";
    cl_program program = layer->clCreateProgramWithSource(&context, 1, &source, NULL, NULL);
    CHECK_CL(layer->clBuildProgram(program, 0, NULL, "-cl-std=CL3.0", NULL, NULL));
    size_t size;
    CHECK_CL(layer->clGetProgramBuildInfo(
        program, device, CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE, sizeof size, &size, NULL));
    CHECK_EQUAL(size, 20);
    CHECK_CL(layer->clReleaseProgram(program));
}

static void test_sub_groups(cl_kernel kernel) {
    __typeof__(clGetKernelSubGroupInfo) *get = layer->clGetExtensionFunctionAddressForPlatform(
        &device->platform, "clGetKernelSubGroupInfoKHR");
    CHECK(get == layer->clGetKernelSubGroupInfo);
    size_t shape[] = {10, 7}, answer[2];
    CHECK_CL(get(kernel, device, CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, sizeof shape, shape,
                 sizeof *answer, answer, NULL));
    CHECK_EQUAL(*answer, 32);
    CHECK_CL(get(kernel, device, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, sizeof shape, shape,
                 sizeof *answer, answer, NULL));
    CHECK_EQUAL(*answer, 3);
    CHECK_EQUAL(get(kernel, device, CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, 0, NULL, 0, NULL, NULL),
                CL_INVALID_VALUE);
    CHECK_CL(get(kernel, device, CL_KERNEL_MAX_NUM_SUB_GROUPS, 0, NULL, 8, answer, NULL));
    CHECK_EQUAL(*answer, 8);
    for (size_t count = 8; count <= 9; count++) {
        CHECK_CL(get(kernel, device, CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, sizeof count, &count,
                     sizeof answer, answer, NULL));
        CHECK_EQUAL(answer[0], count == 8 ? 256 : 0);
        CHECK_EQUAL(answer[1], count == 8 ? 1 : 0);
    }
}

static void test_plain_device(void) {
    CHECK_STRING(extensions(), device->extensions);
    CHECK_EQUAL(device_number(CL_DEVICE_MAX_NUM_SUB_GROUPS), 0);
    CHECK_EQUAL(build(BROADCAST, "-cl-std=CL3.0"), CL_BUILD_PROGRAM_FAILURE);
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 3);
    layer = mock_load_layer(arguments[1]);
    context = mock_nvidia_context();
    test_builds();
    cl_kernel kernel = link_kernel();
    if (strcmp(arguments[2], "extended") == 0) {
        test_extended_device();
        test_variable_size();
        test_sub_groups(kernel);
    } else {
        test_plain_device();
    }
    CHECK_CL(layer->clReleaseKernel(kernel));
    CHECK_EQUAL(mock_object_count, 0);
    return 0;
}
