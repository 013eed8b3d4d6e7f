#include "layer/build.h"

#include "layer/backend.h"
#include "layer/reload.h"
#include "layer/settings.h"
#include "system/clock.h"

static const Action build_action = {"build", oclcc_build, CL_INVALID_BUILD_OPTIONS,
                                    CL_BUILD_PROGRAM_FAILURE};
static const Action compile_action = {"compile", oclcc_compile, CL_INVALID_COMPILER_OPTIONS,
                                      CL_COMPILE_PROGRAM_FAILURE};
const Action layer_link_action = {"link", oclcc_link, CL_INVALID_LINKER_OPTIONS,
                                  CL_LINK_PROGRAM_FAILURE};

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
    system_lock(&program->lock);
    for (cl_uint i = 0; i < count && status == CL_SUCCESS; i++)
        status = add_target(program, targets, devices[i]);
    for (cl_uint i = 0; i < targets->count && status == CL_SUCCESS; i++) {
        Build *old = layer_program_build_for(program, targets->devices[i]);
        if (program->origin == FROM_BINARY)
            targets->builds[i].binary = layer_binary_retain(old->binary);
        layer_program_replace_build(program, old, (Build){.status = CL_BUILD_IN_PROGRESS});
    }
    system_unlock(&program->lock);
    return status;
}

static void finish(Program *program, const Targets *targets) {
    system_lock(&program->lock);
    for (cl_uint i = 0; i < targets->count; i++) {
        Build build = targets->builds[i];
        if (build.status == CL_BUILD_ERROR && program->origin != FROM_BINARY) {
            layer_binary_release(build.binary);
            build.binary = NULL;
        }
        layer_program_replace_build(program, layer_program_build_for(program, targets->devices[i]),
                                    build);
    }
    system_unlock(&program->lock);
}

long long layer_microseconds(void) { return (long long)(system_nanoseconds() / 1000); }

static void log_times(const Request *request, cl_int status, bool is_from_cache,
                      long long compiler_time, long long driver_time) {
    const Program *program = request->program;
    fprintf(stderr, "oclcc: %s of %s %s: %lld.%03lld ms in oclcc",
            program->is_drivers ? "check" : request->action->name, program->name,
            status == CL_SUCCESS ? "succeeded" : "failed", compiler_time / 1000,
            compiler_time % 1000);
    if (!program->is_drivers)
        fprintf(stderr, ", %lld.%03lld ms in the driver", driver_time / 1000, driver_time % 1000);
    fputs(is_from_cache ? ", from the cache\n" : "\n", stderr);
    if (request->options && *request->options)
        fprintf(stderr, "oclcc: options: %s\n", request->options);
}

// Devices that are alike have the same messages, which are shown and counted once.
static void show_logs(const Targets *targets) {
    for (cl_uint i = 0; i < targets->count; i++) {
        const Build *build = &targets->builds[i];
        const char *previous = i ? targets->builds[i - 1].log : NULL;
        if (!build->log || (previous && strcmp(build->log, previous) == 0)) continue;
        fputs(build->log, stderr);
        TALLY(errors, build->error_count);
        TALLY(warnings, build->warning_count);
    }
}

static void tally_build(cl_int status, long long driver_time) {
    TALLY(builds, 1);
    TALLY(failed_builds, status != CL_SUCCESS);
    TALLY(driver_microseconds, (unsigned long long)driver_time);
}

void layer_build_tally_driver(cl_int status, long long start) {
    tally_build(status, layer_microseconds() - start);
    TALLY(builds_by_driver, 1);
}

static void report(const Request *request, const Targets *targets, cl_int status,
                   long long compiler_time, long long driver_time) {
    bool is_from_cache = targets->builds[0].is_from_cache;
    if (!request->program->is_drivers) tally_build(status, driver_time);
    TALLY(cache_hits, is_from_cache);
    TALLY(compiler_microseconds, (unsigned long long)compiler_time);
    system_lock_stream(stderr);
    if (layer_logging_is_on())
        log_times(request, status, is_from_cache, compiler_time, driver_time);
    show_logs(targets);
    system_unlock_stream(stderr);
}

static cl_int work(const Request *request, const Targets *targets) {
    const Program *program = request->program;
    long long start = layer_microseconds();
    cl_int first_error = CL_SUCCESS;
    for (cl_uint i = 0; i < targets->count; i++) {
        Build *build = &targets->builds[i];
        build->options = request->options ? strdup(request->options) : NULL;
        cl_int status = layer_job_run(request, targets->devices[i], build);
        build->status = status == CL_SUCCESS ? CL_BUILD_SUCCESS : CL_BUILD_ERROR;
        if (first_error == CL_SUCCESS) first_error = status;
    }

    long long handover = layer_microseconds();
    cl_int status = CL_SUCCESS;
    if (!program->is_drivers)
        status = layer_backend_build(program->context, targets->count, targets->devices,
                                     targets->builds);
    if (status != CL_SUCCESS && status != CL_OUT_OF_HOST_MEMORY && status != CL_OUT_OF_RESOURCES)
        status = request->action->failure;
    if (first_error == CL_SUCCESS) first_error = status;
    if (shows_messages())
        report(request, targets, first_error, handover - start, layer_microseconds() - handover);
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
    Request request = {.action = &build_action, .program = program, .options = options};
    cl_int status = CL_SUCCESS;
    if (!are_valid_build_arguments(device_count, devices, notify, user_data))
        status = CL_INVALID_VALUE;
    else if (program && program->origin == FROM_LINK)
        status = CL_INVALID_OPERATION;
    else if (program && program->origin == FROM_DRIVER_BINARY)
        return layer_reload_build(&request, device_count, devices, notify, user_data);
    if (program && !program->is_drivers)
        return status == CL_SUCCESS
                   ? run_and_notify(&request, device_count, devices, notify, user_data)
                   : status;

    if (program && status == CL_SUCCESS) layer_build_run(&request, device_count, devices);
    long long start = layer_microseconds();
    status =
        layer_driver->clBuildProgram(handle, device_count, devices, options, notify, user_data);
    if (program) layer_build_tally_driver(status, start);
    return status;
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
    Request request = {.action = &compile_action,
                       .program = program,
                       .options = options,
                       .header_count = header_count,
                       .headers = headers,
                       .header_names = header_names};
    cl_int status = CL_SUCCESS;
    if (!are_valid_build_arguments(device_count, devices, notify, user_data))
        status = CL_INVALID_VALUE;
    else if (program)
        status = program->origin == FROM_SOURCE ? check_headers(&request) : CL_INVALID_OPERATION;
    if (program && !program->is_drivers)
        return status == CL_SUCCESS
                   ? run_and_notify(&request, device_count, devices, notify, user_data)
                   : status;

    if (program && status == CL_SUCCESS) layer_build_run(&request, device_count, devices);
    long long start = layer_microseconds();
    status = layer_driver->clCompileProgram(handle, device_count, devices, options, header_count,
                                            headers, header_names, notify, user_data);
    if (program) layer_build_tally_driver(status, start);
    return status;
}
