#include "mock.h"

#include <CL/cl_layer.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct _cl_program {
    atomic_int references;
    cl_context context;
    cl_uint spirv_version; // 0 if from source
};

_Thread_local MockBuild mock_build;
atomic_int mock_object_count;

static cl_int give(const void *data, size_t size, size_t capacity, void *value, size_t *size_out) {
    if (value && capacity < size) return CL_INVALID_VALUE;
    if (value) memcpy(value, data, size);
    if (size_out) *size_out = size;
    return CL_SUCCESS;
}

static cl_int get_device_info(cl_device_id device, cl_device_info name, size_t capacity,
                              void *value, size_t *size) {
    const char *text;
    switch (name) {
    case CL_DEVICE_VERSION: text = device->version; break;
    case CL_DEVICE_OPENCL_C_VERSION: text = device->language_version; break;
    case CL_DEVICE_PROFILE: text = device->profile; break;
    case CL_DEVICE_IL_VERSION: text = device->il_version; break;
    case CL_DEVICE_EXTENSIONS: text = device->extensions; break;
    case CL_DEVICE_ADDRESS_BITS: return give(&device->address_bits, 4, capacity, value, size);
    case CL_DEVICE_IMAGE_SUPPORT: return give(&device->has_images, 4, capacity, value, size);
    // CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT and its kin for half
    case 0x4232: return give(&device->double_atomics, 8, capacity, value, size);
    case 0x4233: return give(&device->half_atomics, 8, capacity, value, size);
    default: text = NULL;
    }
    return text ? give(text, strlen(text) + 1, capacity, value, size) : CL_INVALID_VALUE;
}

static cl_int get_context_info(cl_context context, cl_context_info name, size_t capacity,
                               void *value, size_t *size) {
    CHECK_EQUAL(name, CL_CONTEXT_DEVICES);
    return give(&(cl_device_id){&context->device}, sizeof(cl_device_id), capacity, value, size);
}

static cl_program create_program(cl_context context, cl_uint spirv_version, cl_int *status) {
    cl_program program = malloc(sizeof *program);
    CHECK(program);
    *program = (struct _cl_program){1, context, spirv_version};
    mock_object_count++;
    if (status) *status = CL_SUCCESS;
    return program;
}

static cl_program create_with_source(cl_context context, cl_uint count, const char **strings,
                                     const size_t *lengths, cl_int *status) {
    CHECK(count && strings && !lengths);
    return create_program(context, 0, status);
}

static cl_program create_with_extension(cl_context context, const void *module, size_t size,
                                        cl_int *status) {
    CHECK(size > 20);
    return create_program(context, ((const cl_uint *)module)[1], status);
}

static cl_program create_with_il(cl_context context, const void *module, size_t size,
                                 cl_int *status) {
    CHECK(strcmp(context->device.version, "OpenCL 2.1") >= 0);
    return create_with_extension(context, module, size, status);
}

static void *get_extension(cl_platform_id platform, const char *name) {
    (void)platform;
    CHECK_STRING(name, "clCreateProgramWithILKHR");
    return (void *)create_with_extension;
}

static cl_int retain_program(cl_program program) {
    program->references++;
    return CL_SUCCESS;
}

static cl_int release_program(cl_program program) {
    if (--program->references) return CL_SUCCESS;
    free(program);
    mock_object_count--;
    return CL_SUCCESS;
}

static cl_int build_program(cl_program program, cl_uint count, const cl_device_id *devices,
                            const char *options, void(CL_CALLBACK *notify)(cl_program, void *),
                            void *user_data) {
    CHECK(!count == !devices && !notify && !user_data);
    mock_build.is_from_source = !program->spirv_version;
    mock_build.spirv_version = program->spirv_version;
    snprintf(mock_build.options, sizeof mock_build.options, "%s", options);
    return program->context->device.refusal ? CL_BUILD_PROGRAM_FAILURE : CL_SUCCESS;
}

static cl_int get_build_info(cl_program program, cl_device_id device, cl_program_build_info name,
                             size_t capacity, void *value, size_t *size) {
    CHECK(program->spirv_version && name == CL_PROGRAM_BUILD_LOG);
    return give(device->refusal, strlen(device->refusal) + 1, capacity, value, size);
}

// A kernel needs no more than a program has.
static cl_kernel create_kernel(cl_program program, const char *name, cl_int *status) {
    CHECK(program->spirv_version && name);
    return (cl_kernel)create_program(program->context, 0, status);
}

static cl_int release_kernel(cl_kernel kernel) { return release_program((cl_program)kernel); }

struct _cl_context mock_context(void) {
    return (struct _cl_context){{"OpenCL 2.1 mock", "OpenCL C 2.0 mock", "FULL_PROFILE",
                                 "SPIR-V_1.0 SPIR-V_1.2", "cl_khr_fp64", 64, CL_TRUE, NULL, 0, 0}};
}

const cl_icd_dispatch *mock_load_layer(const char *path) {
    static const cl_icd_dispatch driver = {
        .clGetDeviceInfo = get_device_info,
        .clGetContextInfo = get_context_info,
        .clCreateProgramWithSource = create_with_source,
        .clCreateProgramWithIL = create_with_il,
        .clGetExtensionFunctionAddressForPlatform = get_extension,
        .clRetainProgram = retain_program,
        .clReleaseProgram = release_program,
        .clBuildProgram = build_program,
        .clGetProgramBuildInfo = get_build_info,
        .clCreateKernel = create_kernel,
        .clReleaseKernel = release_kernel,
    };
    void *library = dlopen(path, RTLD_NOW);
    if (!library) check_fail(__FILE__, __LINE__, "%s", dlerror());
    pfn_clInitLayer initialize = (pfn_clInitLayer)dlsym(library, "clInitLayer");
    const cl_icd_dispatch *layer;
    cl_uint count;
    CHECK(initialize);
    CHECK_EQUAL(initialize(10, &driver, &count, &layer), CL_INVALID_VALUE);
    CHECK_CL(initialize(sizeof driver / sizeof(void *), &driver, &count, &layer));
    return layer;
}
