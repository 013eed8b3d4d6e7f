#include "mock.h"

#include "system/library.h"

#include <CL/cl_layer.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct _cl_program {
    atomic_int references;
    cl_context context;
    MockInput input;
    size_t size;
    bool is_spoilt; // by a bad option, as on Intel's driver
    char module[];  // or the source; followed by a NUL
};

_Thread_local MockBuild mock_build;
atomic_int mock_object_count;
cl_int mock_verdict;
char mock_log[4096];

typedef struct {
    size_t capacity;
    void *value;
    size_t *size;
} Query;

static cl_int give(Query query, const void *data, size_t size) {
    if (query.value && query.capacity < size) return CL_INVALID_VALUE;
    if (query.value) memcpy(query.value, data, size);
    if (query.size) *query.size = size;
    return CL_SUCCESS;
}

#define GIVE(query, Type, value) give(query, &(Type){value}, sizeof(Type))

static cl_int give_text(Query query, const char *text) {
    return text ? give(query, text, strlen(text) + 1) : CL_INVALID_VALUE;
}

static cl_int get_platform_info(cl_platform_id platform, cl_platform_info name, size_t capacity,
                                void *value, size_t *size) {
    return give_text((Query){capacity, value, size},
                     name == CL_PLATFORM_NAME ? platform->name : NULL);
}

static cl_int get_device_info(cl_device_id device, cl_device_info name, size_t capacity,
                              void *value, size_t *size) {
    static const cl_name_version features[] = {{CL_MAKE_VERSION(3, 0, 0), "__opencl_c_int64"}};
    static const cl_name_version languages[] = {{CL_MAKE_VERSION(3, 0, 0), "OpenCL C"}};
    Query query = {capacity, value, size};
    if (!device) return CL_INVALID_DEVICE;
    bool is_3_0 = strcmp(device->version, "OpenCL 3.0") >= 0;
    for (size_t i = 0; i < 2; i++)
        if (name == device->bitfields[i].name)
            return GIVE(query, cl_bitfield, device->bitfields[i].value);
    switch (name) {
    case CL_DEVICE_PLATFORM: return GIVE(query, cl_platform_id, &device->platform);
    case CL_DEVICE_VERSION: return give_text(query, device->version);
    case CL_DRIVER_VERSION: return give_text(query, device->driver_version);
    case CL_DEVICE_OPENCL_C_VERSION: return give_text(query, device->language_version);
    case CL_DEVICE_PROFILE: return give_text(query, device->profile);
    case CL_DEVICE_IL_VERSION: return give_text(query, device->il_version);
    case CL_DEVICE_EXTENSIONS: return give_text(query, device->extensions);
    case CL_DEVICE_ADDRESS_BITS: return GIVE(query, cl_uint, device->address_bits);
    case CL_DEVICE_IMAGE_SUPPORT: return GIVE(query, cl_bool, device->has_images);
    case CL_DEVICE_MAX_WORK_GROUP_SIZE: return GIVE(query, size_t, 1024);
    case CL_DEVICE_MAX_NUM_SUB_GROUPS: return GIVE(query, cl_uint, 0);
    case CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV:
        return GIVE(query, cl_uint, device->compute_capability / 10);
    case CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV:
        return GIVE(query, cl_uint, device->compute_capability % 10);
    case CL_DEVICE_OPENCL_C_FEATURES:
        return is_3_0 ? give(query, features, sizeof features) : CL_INVALID_VALUE;
    case CL_DEVICE_OPENCL_C_ALL_VERSIONS:
        return is_3_0 ? give(query, languages, sizeof languages) : CL_INVALID_VALUE;
    default: return CL_INVALID_VALUE;
    }
}

static cl_int get_context_info(cl_context context, cl_context_info name, size_t capacity,
                               void *value, size_t *size) {
    CHECK_EQUAL(name, CL_CONTEXT_DEVICES);
    return GIVE(((Query){capacity, value, size}), cl_device_id, &context->device);
}

static cl_program create_program(cl_context context, MockInput input, const void *module,
                                 size_t size, cl_int *status) {
    cl_program program = calloc(1, sizeof *program + size + 1);
    CHECK(program);
    *program = (struct _cl_program){1, context, input, size, false};
    memcpy(program->module, module, size);
    mock_object_count++;
    if (status) *status = CL_SUCCESS;
    return program;
}

static cl_program create_with_source(cl_context context, cl_uint count, const char **strings,
                                     const size_t *lengths, cl_int *status) {
    CHECK(count && strings && !lengths);
    return create_program(context, MOCK_SOURCE, strings[0], strlen(strings[0]), status);
}

static cl_program create_with_extension(cl_context context, const void *module, size_t size,
                                        cl_int *status) {
    CHECK(size > 20 && *context->device.il_version);
    return create_program(context, MOCK_SPIRV, module, size, status);
}

static cl_program create_with_il(cl_context context, const void *module, size_t size,
                                 cl_int *status) {
    CHECK(strcmp(context->device.version, "OpenCL 2.1") >= 0);
    return create_with_extension(context, module, size, status);
}

static cl_program create_with_binary(cl_context context, cl_uint count, const cl_device_id *devices,
                                     const size_t *sizes, const unsigned char **binaries,
                                     cl_int *statuses, cl_int *status) {
    CHECK(count == 1 && *devices == &context->device && !statuses);
    size_t start = strlen(MOCK_BINARY_START);
    if (*sizes > start && memcmp(*binaries, MOCK_BINARY_START, start) == 0)
        return create_program(context, MOCK_BINARY, *binaries + start, *sizes - start, status);
    CHECK(context->device.compute_capability);
    return create_program(context, MOCK_PTX, *binaries, *sizes, status);
}

static void *get_extension(cl_platform_id platform, const char *name) {
    CHECK(platform);
    return strcmp(name, "clCreateProgramWithILKHR") == 0 ? (void *)create_with_extension : NULL;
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
    cl_device_id device = &program->context->device;
    mock_build = (MockBuild){.input = program->input};
    if (program->input == MOCK_SPIRV) memcpy(&mock_build.spirv_version, program->module + 4, 4);
    snprintf(mock_build.options, sizeof mock_build.options, "%s", options ? options : "");
    snprintf(mock_build.text, sizeof mock_build.text, "%s", program->module);
    if (program->is_spoilt) return CL_BUILD_PROGRAM_FAILURE;
    program->is_spoilt =
        device->unknown_option && strstr(mock_build.options, device->unknown_option);
    if (program->is_spoilt) return CL_INVALID_BUILD_OPTIONS;
    if (device->refuses_binaries && program->input == MOCK_BINARY) return CL_INVALID_BINARY;
    return device->refusal ? CL_BUILD_PROGRAM_FAILURE : CL_SUCCESS;
}

static cl_int get_program_info(cl_program program, cl_program_info name, size_t capacity,
                               void *value, size_t *size) {
    Query query = {capacity, value, size};
    size_t start = strlen(MOCK_BINARY_START);
    switch (name) {
    case CL_PROGRAM_NUM_DEVICES: return GIVE(query, cl_uint, 1);
    case CL_PROGRAM_DEVICES: return GIVE(query, cl_device_id, &program->context->device);
    case CL_PROGRAM_BINARY_SIZES: return GIVE(query, size_t, start + program->size);
    case CL_PROGRAM_BINARIES:
        memcpy(*(char **)value, MOCK_BINARY_START, start);
        memcpy(*(char **)value + start, program->module, program->size);
        return CL_SUCCESS;
    default: return CL_INVALID_VALUE;
    }
}

static cl_int get_build_info(cl_program program, cl_device_id device, cl_program_build_info name,
                             size_t capacity, void *value, size_t *size) {
    if (name == CL_PROGRAM_BINARY_TYPE)
        return GIVE(((Query){capacity, value, size}), cl_program_binary_type,
                    CL_PROGRAM_BINARY_TYPE_EXECUTABLE);
    CHECK(program && name == CL_PROGRAM_BUILD_LOG);
    return give_text((Query){capacity, value, size}, device->refusal ? device->refusal : "");
}

// A kernel needs no more than a program has.
static cl_kernel create_kernel(cl_program program, const char *name, cl_int *status) {
    CHECK(program->input != MOCK_SOURCE && name);
    return (cl_kernel)create_program(program->context, program->input, "", 0, status);
}

static cl_int release_kernel(cl_kernel kernel) { return release_program((cl_program)kernel); }

static cl_int get_work_group_info(cl_kernel kernel, cl_device_id device,
                                  cl_kernel_work_group_info name, size_t capacity, void *value,
                                  size_t *size) {
    CHECK(kernel && device && name == CL_KERNEL_WORK_GROUP_SIZE);
    return GIVE(((Query){capacity, value, size}), size_t, 256);
}

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    (void)index;
    CHECK(kernel && size && value);
    return mock_verdict;
}

// A queue is its device.
static cl_int get_queue_info(cl_command_queue queue, cl_command_queue_info name, size_t capacity,
                             void *value, size_t *size) {
    CHECK_EQUAL(name, CL_QUEUE_DEVICE);
    return GIVE(((Query){capacity, value, size}), cl_device_id, (cl_device_id)queue);
}

static cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions,
                     const size_t *offset, const size_t *global_size, const size_t *local_size,
                     cl_uint wait_count, const cl_event *wait_list, cl_event *event) {
    CHECK(queue && kernel && dimensions && !offset && global_size && !local_size);
    CHECK(!wait_count && !wait_list && !event);
    return mock_verdict;
}

static cl_int unload_compiler(cl_platform_id platform) {
    return platform ? CL_SUCCESS : CL_INVALID_PLATFORM;
}

const cl_icd_dispatch mock_driver = {
    .clGetPlatformInfo = get_platform_info,
    .clGetDeviceInfo = get_device_info,
    .clGetContextInfo = get_context_info,
    .clCreateProgramWithSource = create_with_source,
    .clCreateProgramWithIL = create_with_il,
    .clCreateProgramWithBinary = create_with_binary,
    .clGetExtensionFunctionAddressForPlatform = get_extension,
    .clRetainProgram = retain_program,
    .clReleaseProgram = release_program,
    .clBuildProgram = build_program,
    .clGetProgramInfo = get_program_info,
    .clGetProgramBuildInfo = get_build_info,
    .clCreateKernel = create_kernel,
    .clReleaseKernel = release_kernel,
    .clGetKernelWorkGroupInfo = get_work_group_info,
    .clSetKernelArg = set_argument,
    .clGetCommandQueueInfo = get_queue_info,
    .clEnqueueNDRangeKernel = launch,
    .clUnloadPlatformCompiler = unload_compiler,
};

struct _cl_context mock_context(void) {
    return (struct _cl_context){{.platform = {"mock"},
                                 .version = "OpenCL 2.1 mock",
                                 .driver_version = "1.0",
                                 .language_version = "OpenCL C 2.0 mock",
                                 .profile = "FULL_PROFILE",
                                 .il_version = "SPIR-V_1.0 SPIR-V_1.2",
                                 .extensions = "cl_khr_fp64",
                                 .address_bits = 64,
                                 .has_images = CL_TRUE}};
}

struct _cl_context mock_nvidia_context(void) {
    struct _cl_context context = mock_context();
    context.device.platform.name = "NVIDIA CUDA";
    context.device.version = "OpenCL 3.0 CUDA";
    context.device.language_version = "OpenCL C 1.2 ";
    context.device.il_version = "";
    context.device.extensions = "cl_khr_fp64 cl_nv_pragma_unroll";
    context.device.compute_capability = 86;
    return context;
}

const cl_icd_dispatch *mock_load_layer(const char *path) {
    const char *problem;
    void *library = system_library_open(path, &problem);
    if (!library) check_fail(__FILE__, __LINE__, "%s", problem);
    pfn_clInitLayer initialize = (pfn_clInitLayer)system_library_symbol(library, "clInitLayer");
    const cl_icd_dispatch *layer;
    cl_uint count;
    CHECK(initialize);
    CHECK_EQUAL(initialize(10, &mock_driver, &count, &layer), CL_INVALID_VALUE);
    CHECK_CL(initialize(sizeof mock_driver / sizeof(void *), &mock_driver, &count, &layer));
    return layer;
}

cl_int mock_build_source(const cl_icd_dispatch *layer, cl_context context, const char *source,
                         const char *options) {
    int objects = mock_object_count;
    cl_program program = layer->clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    cl_int status = layer->clBuildProgram(program, 0, NULL, options, NULL, NULL);
    CHECK_CL(layer->clGetProgramBuildInfo(program, &context->device, CL_PROGRAM_BUILD_LOG,
                                          sizeof mock_log, mock_log, NULL));
    CHECK_CL(layer->clReleaseProgram(program));
    CHECK_EQUAL(mock_object_count, objects);
    return status;
}
