#include "layer/program.h"

#include "layer/device.h"
#include "layer/dump.h"
#include "layer/reload.h"
#include "layer/settings.h"

static Registry programs;

Program *layer_program_find(cl_program handle) { return layer_registry_find(&programs, handle); }

Build *layer_program_build_for(const Program *program, cl_device_id device) {
    for (; device; device = layer_device_parent(device))
        for (cl_uint i = 0; i < program->device_count; i++)
            if (program->devices[i] == device) return &program->builds[i];
    return NULL;
}

static void clear_build(Build *build) {
    free(build->options);
    free(build->log);
    free(build->driver_options);
    free(build->vendor_options);
    free(build->driver_binary.data);
    layer_binary_release(build->binary);
    if (build->built) layer_driver->clReleaseProgram(build->built);
}

void layer_program_replace_build(Program *program, Build *old, Build build) {
    if (program->joined) layer_driver->clReleaseProgram(program->joined);
    program->joined = NULL;
    clear_build(old);
    *old = build;
}

const oclcc_result *layer_build_executable(const Build *build) {
    bool is_executable = layer_binary_type(build->binary) == CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
    return is_executable && build->status == CL_BUILD_SUCCESS ? build->binary->result : NULL;
}

// Without memory, the log stays as it is.
void layer_build_add_to_log(Build *build, const char *text) {
    if (!text || !*text) return;
    size_t length = build->log ? strlen(build->log) : 0, added = strlen(text) + 1;
    char *log = realloc(build->log, length + added);
    if (!log) return;
    memcpy(log + length, text, added);
    build->log = log;
}

static bool is_in_earlier_build(const Program *program, cl_uint index, const char *kernel_name) {
    for (cl_uint i = 0; i < index; i++)
        if (oclcc_result_find_kernel(layer_build_executable(&program->builds[i]), kernel_name))
            return true;
    return false;
}

cl_int layer_program_list_kernels(const Program *program, const oclcc_kernel ***kernels,
                                  size_t *count) {
    size_t most = 0;
    bool has_executable = false;
    for (cl_uint i = 0; i < program->device_count; i++) {
        const oclcc_result *executable = layer_build_executable(&program->builds[i]);
        if (executable) has_executable = true;
        most += oclcc_result_kernel_count(executable);
    }
    if (!has_executable) return CL_INVALID_PROGRAM_EXECUTABLE;
    *kernels = calloc(most + 1, sizeof **kernels);
    if (!*kernels) return CL_OUT_OF_HOST_MEMORY;

    *count = 0;
    for (cl_uint i = 0; i < program->device_count; i++) {
        const oclcc_result *executable = layer_build_executable(&program->builds[i]);
        const oclcc_kernel *kernel;
        for (size_t j = 0; (kernel = oclcc_result_kernel_at(executable, j)); j++)
            if (!is_in_earlier_build(program, i, kernel->name)) (*kernels)[(*count)++] = kernel;
    }
    return CL_SUCCESS;
}

static void destroy(Program *program) {
    for (cl_uint i = 0; i < program->device_count; i++)
        layer_program_replace_build(program, &program->builds[i], (Build){0});
    if (program->reports) layer_driver->clReleaseMemObject(program->reports);
    free(program->builds);
    free(program->devices);
    free(program->source);
    free(program->first_binary.data);
    free(program->name);
    free(program);
}

void layer_program_release(Program *program) {
    if (!layer_registry_release(&programs, &program->entry)) return;
    cl_program handle = program->entry.handle;
    destroy(program);
    layer_driver->clReleaseProgram(handle);
}

static cl_int take_context_devices(Program *program, cl_uint least_capacity) {
    size_t size;
    cl_int status =
        layer_driver->clGetContextInfo(program->context, CL_CONTEXT_DEVICES, 0, NULL, &size);
    if (status != CL_SUCCESS) return status;
    cl_uint count = (cl_uint)(size / sizeof(cl_device_id));
    cl_uint capacity = count > least_capacity ? count : least_capacity;
    program->devices = calloc(capacity, sizeof *program->devices);
    program->builds = calloc(capacity, sizeof *program->builds);
    if (!program->devices || !program->builds) return CL_OUT_OF_HOST_MEMORY;
    program->device_count = count;
    for (cl_uint i = 0; i < capacity; i++) program->builds[i].status = CL_BUILD_NONE;
    return layer_driver->clGetContextInfo(program->context, CL_CONTEXT_DEVICES, size,
                                          program->devices, NULL);
}

static cl_int choose_devices(Program *program, cl_uint count, const cl_device_id *devices) {
    cl_int status = take_context_devices(program, count);
    if (status != CL_SUCCESS || !devices) return status;
    for (cl_uint i = 0; i < count; i++)
        if (!layer_program_build_for(program, devices[i])) return CL_INVALID_DEVICE;
    memcpy(program->devices, devices, count * sizeof *devices);
    program->device_count = count;
    return CL_SUCCESS;
}

// Makes the layer's record of a new program of the driver's. It takes over the handle and `source`,
// and releases them on failure.
static Program *adopt(cl_program handle, cl_context context, cl_uint device_count,
                      const cl_device_id *devices, Origin origin, char *source, cl_int *status) {
    Program *program = malloc(sizeof *program);
    if (!program) {
        free(source);
        layer_driver->clReleaseProgram(handle);
        return created(NULL, CL_OUT_OF_HOST_MEMORY, status);
    }
    bool has_name = origin != FROM_DRIVER_BINARY;
    *program = (Program){.context = context,
                         .origin = origin,
                         .name = has_name ? layer_dump_name_program(source) : NULL,
                         .source = source};
    layer_registry_add(&programs, &program->entry, handle);
    bool is_whole = (program->name || !has_name) && (source || origin != FROM_SOURCE);
    *status = is_whole ? choose_devices(program, device_count, devices) : CL_OUT_OF_HOST_MEMORY;
    if (*status == CL_SUCCESS) return program;
    layer_program_release(program);
    return NULL;
}

Program *layer_program_create(cl_context context, cl_uint device_count, const cl_device_id *devices,
                              Origin origin, cl_int *status) {
    const char *nothing = "\n"; // some drivers refuse an empty source
    cl_program handle = layer_driver->clCreateProgramWithSource(context, 1, &nothing, NULL, status);
    return handle ? adopt(handle, context, device_count, devices, origin, NULL, status) : NULL;
}

Program *layer_program_adopt_drivers(cl_program handle, cl_context context, cl_uint device_count,
                                     const cl_device_id *devices, Origin origin) {
    cl_int status;
    layer_driver->clRetainProgram(handle); // for `adopt` to release if it fails
    Program *program = adopt(handle, context, device_count, devices, origin, NULL, &status);
    if (!program) return NULL;
    layer_driver->clReleaseProgram(handle);
    program->is_drivers = true;
    return program;
}

// The source ends at its first NUL, but a string's length may count the NUL at its own end.
static char *join_strings(cl_uint count, const char **strings, const size_t *lengths) {
    SystemText source;
    if (!system_text_open(&source)) return NULL;
    for (cl_uint i = 0; i < count; i++) {
        size_t length = lengths && lengths[i] ? lengths[i] : strlen(strings[i]);
        size_t before_nul = strnlen(strings[i], length);
        fwrite(strings[i], 1, before_nul, source.file);
        if (before_nul + 1 < length) break;
    }
    return system_text_close(&source);
}

// A kernel serves all of a program's devices, so either oclcc compiles for all or for none.
static bool can_compile(const Program *program) {
    cl_uint count = 0;
    for (cl_uint i = 0; i < program->device_count; i++)
        count += layer_device_format(program->devices[i]) != OCLCC_FORMAT_NONE;
    if (count == program->device_count) return true;
    if (count > 0 || layer_logging_is_on() || layer_settings.sanitizers)
        fprintf(stderr, "oclcc: the driver compiles %s%s, because a device takes no SPIR-V\n",
                program->name, layer_settings.sanitizers ? " with no run-time checks" : "");
    return false;
}

cl_program layer_create_program_with_source(cl_context context, cl_uint count, const char **strings,
                                            const size_t *lengths, cl_int *status_out) {
    cl_program handle =
        layer_driver->clCreateProgramWithSource(context, count, strings, lengths, status_out);
    if (!handle) return NULL;
    cl_int status;
    Program *program = adopt(handle, context, 0, NULL, FROM_SOURCE,
                             join_strings(count, strings, lengths), &status);
    if (!program) return created(NULL, status, status_out);
    program->is_drivers = only_checks_sources() || !can_compile(program);
    if (program->is_drivers && !shows_messages()) { // nobody would see what a check finds
        layer_driver->clRetainProgram(handle);
        layer_program_release(program);
    }
    return handle;
}

cl_program layer_create_program_with_binary(cl_context context, cl_uint count,
                                            const cl_device_id *devices, const size_t *sizes,
                                            const unsigned char **binaries, cl_int *statuses,
                                            cl_int *status_out) {
    bool is_ours = false;
    for (cl_uint i = 0; devices && sizes && binaries && i < count; i++)
        if (layer_binary_is_ours(binaries[i], sizes[i])) is_ours = true;
    if (!is_ours) {
        cl_program handle = layer_driver->clCreateProgramWithBinary(context, count, devices, sizes,
                                                                    binaries, statuses, status_out);
        if (!handle) return NULL;
        TALLY(driver_binaries, 1);
        layer_reload_adopt(handle, context, count, devices, binaries[0], sizes[0]);
        return handle;
    }

    cl_int status;
    Program *program = layer_program_create(context, count, devices, FROM_BINARY, &status);
    if (!program) return created(NULL, status, status_out);
    for (cl_uint i = 0; i < count; i++) {
        cl_int loaded =
            layer_binary_load(devices[i], binaries[i], sizes[i], &program->builds[i].binary);
        if (statuses) statuses[i] = loaded;
        if (status == CL_SUCCESS) status = loaded;
    }
    if (status == CL_SUCCESS) return created(program->entry.handle, status, status_out);
    layer_program_release(program);
    return created(NULL, status, status_out);
}

cl_int layer_retain_program(cl_program handle) {
    Program *program = layer_program_find(handle);
    if (!program) return layer_driver->clRetainProgram(handle);
    program->entry.references++;
    return CL_SUCCESS;
}

cl_int layer_release_program(cl_program handle) {
    Program *program = layer_program_find(handle);
    if (!program) return layer_driver->clReleaseProgram(handle);
    layer_program_release(program);
    return CL_SUCCESS;
}
