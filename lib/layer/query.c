// clGetProgramInfo and clGetProgramBuildInfo.
#include "layer/backend.h"
#include "layer/device.h"
#include "layer/draft.h"

// Returns the size of a device's binary, and copies it to `bytes` unless that is NULL. The driver's
// binary loads fastest, and with no layer. But only oclcc can link its objects, and a build with
// run-time checks must be recognised when it comes back.
static size_t give_binary(const Program *program, cl_uint index, unsigned char *bytes) {
    Build *build = &program->builds[index];
    if (!build->binary) return 0;
    layer_draft_finish(&build->binary, program->devices[index]);
    Bytes binary = {0};
    if (!oclcc_result_sanitizers(build->binary->result))
        binary = layer_backend_driver_binary(build, program->devices[index]);
    if (!binary.data) return layer_binary_save(build->binary, bytes);
    if (bytes) memcpy(bytes, binary.data, binary.size);
    return binary.size;
}

static cl_int answer_binary_sizes(const Program *program, Query query) {
    cl_int status = answer_size(query, program->device_count * sizeof(size_t));
    size_t *sizes = query.value;
    for (cl_uint i = 0; status == CL_SUCCESS && sizes && i < program->device_count; i++)
        sizes[i] = give_binary(program, i, NULL);
    return status;
}

static cl_int answer_binaries(const Program *program, Query query) {
    cl_int status = answer_size(query, program->device_count * sizeof(unsigned char *));
    unsigned char **buffers = query.value;
    for (cl_uint i = 0; status == CL_SUCCESS && buffers && i < program->device_count; i++)
        if (buffers[i]) give_binary(program, i, buffers[i]);
    return status;
}

static cl_int answer_kernel_names(const oclcc_kernel **kernels, size_t count, Query query) {
    size_t size = count ? count : 1; // the separators and the NUL
    for (size_t i = 0; i < count; i++) size += strlen(kernels[i]->name);
    cl_int status = answer_size(query, size);
    char *end = query.value;
    if (status != CL_SUCCESS || !end) return status;
    *end = '\0';
    for (size_t i = 0; i < count; i++)
        end = layer_append(layer_append(end, i ? ";" : ""), kernels[i]->name);
    return CL_SUCCESS;
}

static cl_int answer_about_executable(const Program *program, cl_program_info name, Query query) {
    const oclcc_kernel **kernels;
    size_t count;
    cl_int status = layer_program_list_kernels(program, &kernels, &count);
    if (status != CL_SUCCESS) return status;
    switch (name) {
    case CL_PROGRAM_NUM_KERNELS: status = ANSWER(query, size_t, count); break;
    case CL_PROGRAM_KERNEL_NAMES: status = answer_kernel_names(kernels, count, query); break;
    default: status = ANSWER(query, cl_bool, CL_FALSE); // OpenCL C has no constructors
    }
    free(kernels);
    return status;
}

static cl_int answer_about_program(const Program *program, cl_program_info name, Query query) {
    switch (name) {
    case CL_PROGRAM_REFERENCE_COUNT: return ANSWER(query, cl_uint, program->entry.references);
    case CL_PROGRAM_NUM_DEVICES: return ANSWER(query, cl_uint, program->device_count);
    case CL_PROGRAM_DEVICES:
        return answer(query, program->devices, program->device_count * sizeof(cl_device_id));
    case CL_PROGRAM_SOURCE: return answer_text(query, program->source);
    case CL_PROGRAM_IL: return answer_size(query, 0);
    case CL_PROGRAM_BINARY_SIZES: return answer_binary_sizes(program, query);
    case CL_PROGRAM_BINARIES: return answer_binaries(program, query);
    case CL_PROGRAM_NUM_KERNELS:
    case CL_PROGRAM_KERNEL_NAMES:
    case CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT:
    case CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT:
        return answer_about_executable(program, name, query);
    default:
        return layer_driver->clGetProgramInfo(program->entry.handle, name, query.capacity,
                                              query.value, query.size);
    }
}

cl_int layer_get_program_info(cl_program handle, cl_program_info name, size_t capacity, void *value,
                              size_t *size) {
    Program *program = layer_program_find(handle);
    if (!program || (program->is_drivers && name != CL_PROGRAM_REFERENCE_COUNT))
        return layer_driver->clGetProgramInfo(handle, name, capacity, value, size);
    system_lock(&program->lock);
    cl_int status = answer_about_program(program, name, (Query){capacity, value, size});
    system_unlock(&program->lock);
    return status;
}

static cl_int answer_about_build(const Program *program, const Build *build, cl_device_id device,
                                 cl_program_build_info name, Query query) {
    switch (name) {
    case CL_PROGRAM_BUILD_STATUS: return ANSWER(query, cl_build_status, build->status);
    case CL_PROGRAM_BUILD_OPTIONS: return answer_text(query, build->options);
    case CL_PROGRAM_BUILD_LOG: return answer_text(query, build->log);
    case CL_PROGRAM_BINARY_TYPE:
        return ANSWER(query, cl_program_binary_type, layer_binary_type(build->binary));
    case CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE:
        if (!build->built) return ANSWER(query, size_t, 0);
        // NVIDIA's driver has no such variables of its own, and says 0.
        if (build->binary && layer_device_compute_capability(device))
            return ANSWER(query, size_t, oclcc_result_global_variable_size(build->binary->result));
        break;
    default: break;
    }
    return layer_driver->clGetProgramBuildInfo(build->built ? build->built : program->entry.handle,
                                               device, name, query.capacity, query.value,
                                               query.size);
}

// Of the driver's programs, the layer knows only what it kept from the driver.
static bool knows_about_build(const Program *program, const Build *build,
                              cl_program_build_info name) {
    if (program->origin != FROM_DRIVER_BINARY) return !program->is_drivers;
    if (name == CL_PROGRAM_BUILD_OPTIONS) return build->options;
    return build->status == CL_BUILD_ERROR &&
           (name == CL_PROGRAM_BUILD_STATUS || name == CL_PROGRAM_BUILD_LOG);
}

cl_int layer_get_program_build_info(cl_program handle, cl_device_id device,
                                    cl_program_build_info name, size_t capacity, void *value,
                                    size_t *size) {
    Program *program = layer_program_find(handle);
    if (!program)
        return layer_driver->clGetProgramBuildInfo(handle, device, name, capacity, value, size);
    const Build *build = layer_program_build_for(program, device);
    if (!build) return CL_INVALID_DEVICE;
    system_lock(&program->lock);
    bool is_known = knows_about_build(program, build, name);
    cl_int status =
        is_known ? answer_about_build(program, build, device, name, (Query){capacity, value, size})
                 : CL_SUCCESS;
    system_unlock(&program->lock);
    return is_known
               ? status
               : layer_driver->clGetProgramBuildInfo(handle, device, name, capacity, value, size);
}
