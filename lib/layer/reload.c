#include "layer/reload.h"

#include "layer/device.h"
#include "layer/profile.h"
#include "layer/settings.h"

// Other kinds, such as SPIR, take options of the driver's own.
static bool is_executable(cl_program handle, cl_device_id device) {
    cl_program_binary_type type = CL_PROGRAM_BINARY_TYPE_NONE;
    layer_driver->clGetProgramBuildInfo(handle, device, CL_PROGRAM_BINARY_TYPE, sizeof type, &type,
                                        NULL);
    return type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
}

void layer_reload_adopt(cl_program handle, cl_context context, cl_uint count,
                        const cl_device_id *devices, const unsigned char *first, size_t size) {
    if (only_checks_sources()) return;
    for (cl_uint i = 0; i < count; i++) {
        oclcc_format format = layer_device_format(devices[i]);
        if (format == OCLCC_FORMAT_NONE) return;
        if (format == OCLCC_FORMAT_SPIRV && !is_executable(handle, devices[i])) return;
    }
    Program *program =
        layer_program_adopt_drivers(handle, context, count, devices, FROM_DRIVER_BINARY);
    unsigned char *copy = program ? malloc(size) : NULL;
    if (copy) program->first_binary = (Bytes){memcpy(copy, first, size), size};
}

// A copy is built to find out, because Intel's driver fails every build of a program after a
// refusal.
static bool takes_options(const Program *program, const char *options) {
    const unsigned char *data = program->first_binary.data;
    cl_program copy = layer_driver->clCreateProgramWithBinary(
        program->context, 1, program->devices, &program->first_binary.size, &data, NULL, NULL);
    if (!copy) return true;
    cl_int status = layer_driver->clBuildProgram(copy, 0, NULL, options, NULL, NULL);
    layer_driver->clReleaseProgram(copy);
    return status != CL_INVALID_BUILD_OPTIONS;
}

// What the driver got with the module, as far as the options tell. For the caller to free.
static char *choose_options(const Program *program, cl_device_id device,
                            const oclcc_result *checked) {
    bool is_ptx = layer_device_format(device) == OCLCC_FORMAT_PTX;
    const char *standard = is_ptx ? "" : oclcc_result_backend_options(checked);
    const char *vendors = oclcc_result_vendor_options(checked);
    char *all = layer_options_join(standard, vendors);
    if (all && *vendors && !takes_options(program, all)) all[strlen(standard)] = '\0';
    return all;
}

// Keeps what the application may ask and the driver cannot know. `refusal` is a log, or NULL.
static void remember(const Request *request, cl_uint count, const cl_device_id *devices,
                     const char *refusal) {
    Program *program = request->program;
    system_lock(&program->lock);
    for (cl_uint i = 0; i < count; i++) {
        Build build = {.status = refusal ? CL_BUILD_ERROR : CL_BUILD_NONE,
                       .options = request->options ? strdup(request->options) : NULL};
        layer_build_add_to_log(&build, refusal);
        layer_program_replace_build(program, layer_program_build_for(program, devices[i]), build);
    }
    system_unlock(&program->lock);
}

// On success *options is the driver's share of the request's, for the caller to free.
static cl_int read_options(const Request *request, cl_uint count, const cl_device_id *devices,
                           char **options) {
    for (cl_uint i = 0; i < count; i++)
        if (!layer_program_build_for(request->program, devices[i])) return CL_INVALID_DEVICE;
    oclcc_compiler *compiler = layer_profile_create_compiler(devices[0], 0);
    oclcc_result *checked;
    oclcc_status outcome = layer_options_check(compiler, request->options, &checked);
    oclcc_compiler_destroy(compiler);
    bool is_refused = outcome == OCLCC_INVALID_OPTIONS;
    remember(request, count, devices, is_refused ? oclcc_result_log(checked) : NULL);
    *options = is_refused ? NULL : choose_options(request->program, devices[0], checked);
    oclcc_result_destroy(checked);
    return is_refused ? CL_INVALID_BUILD_OPTIONS : *options ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
}

cl_int layer_reload_build(const Request *request, cl_uint count, const cl_device_id *devices,
                          Notify notify, void *user_data) {
    const Program *program = request->program;
    char *options;
    cl_int status = devices
                        ? read_options(request, count, devices, &options)
                        : read_options(request, program->device_count, program->devices, &options);
    if (status != CL_SUCCESS) return status;
    // Null options stand for those of the binary's first build.
    status = layer_driver->clBuildProgram(program->entry.handle, count, devices,
                                          request->options ? options : NULL, notify, user_data);
    free(options);
    return status;
}
