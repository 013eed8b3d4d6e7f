#include "layer/build.h"

#include "layer/backend.h"
#include "layer/profile.h"

#include <stdio.h>
#include <time.h>

static const Action build_action = {"build", oclcc_build, CL_INVALID_BUILD_OPTIONS,
                                    CL_BUILD_PROGRAM_FAILURE};
static const Action compile_action = {"compile", oclcc_compile, CL_INVALID_COMPILER_OPTIONS,
                                      CL_COMPILE_PROGRAM_FAILURE};
const Action layer_link_action = {"link", oclcc_link, CL_INVALID_LINKER_OPTIONS,
                                  CL_LINK_PROGRAM_FAILURE};

// Returns the options for the driver.
static DriverOptions add_source(oclcc_job *job, const Request *request) {
    const Program *program = request->program;
    oclcc_job_add_source(job, program->name, program->source, OCLCC_NUL_TERMINATED);
    for (cl_uint i = 0; i < request->header_count; i++)
        oclcc_job_add_header(job, request->header_names[i],
                             layer_program_find(request->headers[i])->source, OCLCC_NUL_TERMINATED);
    const char *added = getenv("OCLCC_OPTIONS");
    oclcc_job_add_options(job, request->options);
    oclcc_job_add_options(job, added);
    return layer_options_parse(request->options) | layer_options_parse(added);
}

static DriverOptions add_objects(oclcc_job *job, Binary *const *objects, cl_uint count,
                                 const char *options) {
    DriverOptions common = objects[0]->options;
    for (cl_uint i = 0; i < count; i++) {
        oclcc_job_add_object(job, objects[i]->result);
        common = layer_options_combine(common, objects[i]->options);
    }
    oclcc_job_add_options(job, options);
    return common | layer_options_parse(options);
}

// Moves a job's result into the build.
static cl_int take_result(const Action *action, oclcc_status status, oclcc_result *result,
                          DriverOptions options, Build *build) {
    layer_build_add_to_log(build, oclcc_result_log(result));
    if (status == OCLCC_SUCCESS && oclcc_result_format(result) == OCLCC_FORMAT_SPIRV) {
        build->binary = layer_binary_create(result, options);
        return build->binary ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    }
    oclcc_result_destroy(result);
    switch (status) {
    case OCLCC_SUCCESS:
        layer_build_add_to_log(build, "error: the options ask for something other than SPIR-V\n");
        return action->invalid_options;
    case OCLCC_INVALID_OPTIONS: return action->invalid_options;
    case OCLCC_OUT_OF_MEMORY: return CL_OUT_OF_HOST_MEMORY;
    case OCLCC_INVALID_ARGUMENT:
        layer_build_add_to_log(build, "error: oclcc does not support this device's profile\n");
        return action->failure;
    default: return action->failure;
    }
}

// Gives the build its binary and log. Only the last status needs a check, because failures stick.
static cl_int run_job(const Request *request, cl_device_id device, Build *build) {
    const Program *program = request->program;
    Binary *loaded = build->binary;
    if (layer_binary_type(loaded) == CL_PROGRAM_BINARY_TYPE_EXECUTABLE) return CL_SUCCESS;

    oclcc_compiler *compiler = layer_device_create_compiler(device);
    oclcc_job *job = oclcc_job_create(compiler);
    DriverOptions options;
    if (program->origin == FROM_SOURCE) {
        options = add_source(job, request);
    } else if (program->origin == FROM_BINARY) { // drivers also build an object or a library
        options = add_objects(job, &loaded, 1, NULL);
    } else {
        size_t row = (size_t)(layer_program_build_for(program, device) - program->builds);
        options = add_objects(job, request->objects + row * request->object_count,
                              request->object_count, request->options);
    }
    oclcc_result *result;
    oclcc_status status = request->action->run(job, &result);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);

    cl_int outcome = take_result(request->action, status, result, options, build);
    if (build->binary != loaded) layer_binary_release(loaded);
    return outcome;
}

// The devices of one request, and what each will get. The work needs no lock.
typedef struct {
    cl_uint count;
    cl_device_id *devices;
    Build *builds;
} Targets;

static cl_int add_target(const Program *program, Targets *targets, cl_device_id device) {
    const Build *old = layer_program_build_for(program, device);
    if (!old) return CL_INVALID_DEVICE;
    if (old->status == CL_BUILD_IN_PROGRESS || program->kernel_count) return CL_INVALID_OPERATION;
    for (cl_uint i = 0; i < targets->count; i++)
        if (layer_program_build_for(program, targets->devices[i]) == old) return CL_SUCCESS;
    targets->devices[targets->count++] = program->devices[old - program->builds];
    return CL_SUCCESS;
}

// Marks the devices' builds as in progress, which keeps other requests away from them.
static cl_int begin(Program *program, cl_uint count, const cl_device_id *devices,
                    Targets *targets) {
    cl_int status = CL_SUCCESS;
    pthread_mutex_lock(&program->lock);
    for (cl_uint i = 0; i < count && status == CL_SUCCESS; i++)
        status = add_target(program, targets, devices[i]);
    for (cl_uint i = 0; i < targets->count && status == CL_SUCCESS; i++) {
        Build *old = layer_program_build_for(program, targets->devices[i]);
        if (program->origin == FROM_BINARY)
            targets->builds[i].binary = layer_binary_retain(old->binary);
        layer_program_replace_build(program, old, (Build){.status = CL_BUILD_IN_PROGRESS});
    }
    pthread_mutex_unlock(&program->lock);
    return status;
}

static void finish(Program *program, const Targets *targets) {
    pthread_mutex_lock(&program->lock);
    for (cl_uint i = 0; i < targets->count; i++) {
        Build build = targets->builds[i];
        if (build.status == CL_BUILD_ERROR && program->origin != FROM_BINARY) {
            layer_binary_release(build.binary);
            build.binary = NULL;
        }
        layer_program_replace_build(program, layer_program_build_for(program, targets->devices[i]),
                                    build);
    }
    pthread_mutex_unlock(&program->lock);
}

static long long microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000LL + now.tv_nsec / 1000;
}

static void log_request(const Request *request, const Targets *targets, cl_int status,
                        long long compiler_time, long long driver_time) {
    flockfile(stderr);
    fprintf(stderr, "oclcc: %s of %s %s: %lld.%03lld ms in oclcc, %lld.%03lld ms in the driver\n",
            request->action->name, request->program->name,
            status == CL_SUCCESS ? "succeeded" : "failed", compiler_time / 1000,
            compiler_time % 1000, driver_time / 1000, driver_time % 1000);
    if (request->options && *request->options)
        fprintf(stderr, "oclcc: options: %s\n", request->options);
    for (cl_uint i = 0; i < targets->count; i++) {
        const char *log = targets->builds[i].log, *previous = i ? targets->builds[i - 1].log : NULL;
        if (log && (!previous || strcmp(log, previous) != 0)) fputs(log, stderr);
    }
    funlockfile(stderr);
}

static cl_int work(const Request *request, const Targets *targets) {
    long long start = microseconds();
    cl_int first_error = CL_SUCCESS;
    for (cl_uint i = 0; i < targets->count; i++) {
        Build *build = &targets->builds[i];
        build->options = request->options ? strdup(request->options) : NULL;
        cl_int status = run_job(request, targets->devices[i], build);
        build->status = status == CL_SUCCESS ? CL_BUILD_SUCCESS : CL_BUILD_ERROR;
        if (first_error == CL_SUCCESS) first_error = status;
    }

    long long handover = microseconds();
    cl_int status = layer_backend_build(request->program->context, targets->count, targets->devices,
                                        targets->builds);
    if (status != CL_SUCCESS && status != CL_OUT_OF_HOST_MEMORY && status != CL_OUT_OF_RESOURCES)
        status = request->action->failure;
    if (first_error == CL_SUCCESS) first_error = status;
    if (layer_logging_is_on())
        log_request(request, targets, first_error, handover - start, microseconds() - handover);
    return first_error;
}

cl_int layer_build_run(const Request *request, cl_uint device_count, const cl_device_id *devices) {
    Program *program = request->program;
    if (!devices) {
        device_count = program->device_count;
        devices = program->devices;
    }
    Targets targets = {.devices = calloc(device_count, sizeof *targets.devices),
                       .builds = calloc(device_count, sizeof *targets.builds)};
    cl_int status = CL_OUT_OF_HOST_MEMORY;
    if (targets.devices && targets.builds) status = begin(program, device_count, devices, &targets);
    if (status == CL_SUCCESS) {
        status = work(request, &targets);
        finish(program, &targets);
    }
    free(targets.devices);
    free(targets.builds);
    return status;
}

// Builds are never left running, so the callback comes before the call returns.
static cl_int run_and_notify(const Request *request, cl_uint device_count,
                             const cl_device_id *devices, Notify notify, void *user_data) {
    cl_int status = layer_build_run(request, device_count, devices);
    if (notify && (status == CL_SUCCESS || status == request->action->failure))
        notify(request->program->entry.handle, user_data);
    return status;
}

cl_int layer_build_program(cl_program handle, cl_uint device_count, const cl_device_id *devices,
                           const char *options, Notify notify, void *user_data) {
    Program *program = layer_program_find(handle);
    if (!program)
        return layer_driver->clBuildProgram(handle, device_count, devices, options, notify,
                                            user_data);
    if (!are_valid_build_arguments(device_count, devices, notify, user_data))
        return CL_INVALID_VALUE;
    if (program->origin == FROM_LINK) return CL_INVALID_OPERATION;
    Request request = {.action = &build_action, .program = program, .options = options};
    return run_and_notify(&request, device_count, devices, notify, user_data);
}

static cl_int check_headers(const Request *request) {
    if (!request->header_count != !request->headers) return CL_INVALID_VALUE;
    if (!request->header_count != !request->header_names) return CL_INVALID_VALUE;
    for (cl_uint i = 0; i < request->header_count; i++) {
        const Program *header = layer_program_find(request->headers[i]);
        if (!header || !header->source) return CL_INVALID_PROGRAM;
        if (header->context != request->program->context) return CL_INVALID_CONTEXT;
        if (!request->header_names[i]) return CL_INVALID_VALUE;
    }
    return CL_SUCCESS;
}

cl_int layer_compile_program(cl_program handle, cl_uint device_count, const cl_device_id *devices,
                             const char *options, cl_uint header_count, const cl_program *headers,
                             const char **header_names, Notify notify, void *user_data) {
    Program *program = layer_program_find(handle);
    if (!program)
        return layer_driver->clCompileProgram(handle, device_count, devices, options, header_count,
                                              headers, header_names, notify, user_data);
    if (!are_valid_build_arguments(device_count, devices, notify, user_data))
        return CL_INVALID_VALUE;
    if (program->origin != FROM_SOURCE) return CL_INVALID_OPERATION;
    Request request = {.action = &compile_action,
                       .program = program,
                       .options = options,
                       .header_count = header_count,
                       .headers = headers,
                       .header_names = header_names};
    cl_int status = check_headers(&request);
    if (status != CL_SUCCESS) return status;
    return run_and_notify(&request, device_count, devices, notify, user_data);
}
