// Runs oclcc for one device of a request.
#include "layer/build.h"
#include "layer/device.h"
#include "layer/draft.h"
#include "layer/dump.h"
#include "layer/profile.h"
#include "layer/settings.h"

// Gives the build a result's messages, and turns the status into the call's.
static cl_int take_messages(const Action *action, oclcc_status status, const oclcc_result *result,
                            Build *build) {
    layer_build_add_to_log(build, oclcc_result_log(result));
    const oclcc_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = oclcc_result_diagnostic_at(result, i)); i++) {
        build->error_count += diagnostic->severity == OCLCC_SEVERITY_ERROR;
        build->warning_count += diagnostic->severity == OCLCC_SEVERITY_WARNING;
    }
    switch (status) {
    case OCLCC_SUCCESS: return CL_SUCCESS;
    case OCLCC_INVALID_OPTIONS: return action->invalid_options;
    case OCLCC_OUT_OF_MEMORY: return CL_OUT_OF_HOST_MEMORY;
    case OCLCC_INVALID_ARGUMENT:
        layer_build_add_to_log(build, "error: oclcc does not support this device's profile\n");
        return action->failure;
    default: return action->failure;
    }
}

typedef struct {
    const Request *request;
    cl_device_id device;
    Build *build;
    oclcc_compiler *compiler;
} Task;

// The driver of a program that oclcc only checks never sees the module.
static bool suits_driver(const Task *task, const oclcc_result *result) {
    return task->request->program->is_drivers ||
           oclcc_result_format(result) == layer_device_format(task->device);
}

// Gives the build a job's messages and, if it succeeded, its binary. Takes over `result`.
static cl_int take_result(const Task *task, oclcc_status outcome, oclcc_result *result,
                          Binary *const *objects, size_t object_count) {
    const Action *action = task->request->action;
    cl_int status = take_messages(action, outcome, result, task->build);
    if (status == CL_SUCCESS && !suits_driver(task, result)) {
        layer_build_add_to_log(task->build,
                               "error: the options ask for something that the driver cannot run\n");
        status = action->invalid_options;
    }
    if (status != CL_SUCCESS) {
        oclcc_result_destroy(result);
        return status;
    }
    Binary *binary = layer_binary_create(result, objects, object_count);
    if (!binary) return CL_OUT_OF_HOST_MEMORY;
    layer_binary_release(task->build->binary);
    task->build->binary = binary;
    return CL_SUCCESS;
}

// Only the last status of a job needs a check, because failures stick.
static cl_int compile_unit(const Task *task, const Unit *unit, bool is_draft) {
    const Request *request = task->request;
    oclcc_job *job = oclcc_job_create(task->compiler);
    layer_unit_add_to_job(unit, job);
    Unit *copy = is_draft || layer_settings.session ? layer_unit_copy(unit, job) : NULL;
    if (!copy) is_draft = false;
    if (is_draft) oclcc_job_add_options(job, "-O0");
    oclcc_result *result;
    oclcc_status outcome = request->action->run(job, &result);
    oclcc_job_destroy(job);
    if (is_draft && outcome == OCLCC_COMPILE_FAILED) {
        // Some sources need the optimiser, as for the constant operands of inline PTX.
        oclcc_result_destroy(result);
        layer_unit_destroy(copy);
        return compile_unit(task, unit, false);
    }
    layer_dump_job(request->program, task->device, unit, result);
    cl_int status = take_result(task, outcome, result, NULL, 0);
    if (status != CL_SUCCESS) {
        layer_unit_destroy(copy);
        return status;
    }
    task->build->binary->unit = copy;
    task->build->binary->is_draft = is_draft;
    return CL_SUCCESS;
}

static cl_int compile_source(const Task *task) {
    const Request *request = task->request;
    NamedText *headers = calloc(request->header_count + 1, sizeof *headers);
    if (!headers) return CL_OUT_OF_HOST_MEMORY;
    for (cl_uint i = 0; i < request->header_count; i++)
        headers[i] =
            (NamedText){request->header_names[i], layer_program_find(request->headers[i])->source};
    Unit unit = {.source = {request->program->name, request->program->source},
                 .options = request->options,
                 .header_count = request->header_count,
                 .headers = headers};
    bool is_draft = request->action->run == oclcc_compile && !request->program->is_drivers;
    cl_int status = compile_unit(task, &unit, is_draft);
    free(headers);
    return status;
}

static cl_int link_binaries(const Task *task, Binary *const *objects, size_t object_count,
                            const char *options) {
    oclcc_job *job = oclcc_job_create(task->compiler);
    for (size_t i = 0; i < object_count; i++) oclcc_job_add_object(job, objects[i]->result);
    oclcc_job_add_application_options(job, options);
    oclcc_result *result;
    oclcc_status outcome = task->request->action->run(job, &result);
    oclcc_job_destroy(job);
    layer_dump_job(task->request->program, task->device, NULL, result);
    return take_result(task, outcome, result, objects, object_count);
}

static cl_int link_objects(const Task *task) {
    const Request *request = task->request;
    const Program *program = request->program;
    size_t row = (size_t)(layer_program_build_for(program, task->device) - program->builds);
    Binary **objects = request->objects + row * request->object_count;
    bool has_options = request->options && request->options[strspn(request->options, " ")];
    if (request->object_count == 1 && objects[0]->is_draft && !has_options &&
        (task->build->binary = layer_draft_build(objects[0], task->device))) {
        layer_dump_job(request->program, task->device, NULL, task->build->binary->result);
        return CL_SUCCESS;
    }
    for (cl_uint i = 0; i < request->object_count; i++)
        layer_draft_finish(&objects[i], task->device);
    return link_binaries(task, objects, request->object_count, request->options);
}

// The options can only add to what the driver is told, so they become *added.
static cl_int build_loaded(const Task *task, oclcc_result **added) {
    oclcc_status outcome = layer_options_check(task->compiler, task->request->options, added);
    cl_int status = take_messages(task->request->action, outcome, *added, task->build);
    Binary *loaded = task->build->binary;
    if (status != CL_SUCCESS || layer_binary_type(loaded) == CL_PROGRAM_BINARY_TYPE_EXECUTABLE)
        return status;
    return link_binaries(task, &loaded, 1, NULL); // drivers also build an object or a library
}

static cl_int choose_driver_options(const Task *task, const oclcc_result *added) {
    Build *build = task->build;
    const oclcc_result *result = build->binary->result;
    build->driver_options =
        layer_options_for_driver(task->device, result, build->binary->options, added);
    build->vendor_options =
        layer_options_join(oclcc_result_vendor_options(result), oclcc_result_vendor_options(added));
    return build->driver_options && build->vendor_options ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
}

cl_int layer_job_run(const Request *request, cl_device_id device, Build *build) {
    const Program *program = request->program;
    Task task = {request, device, build,
                 layer_profile_create_compiler(device, program->is_drivers ? USE_ONLY_CHECKS : 0)};
    oclcc_result *added = NULL;
    cl_int status = program->origin == FROM_SOURCE ? compile_source(&task)
                    : program->origin == FROM_LINK ? link_objects(&task)
                                                   : build_loaded(&task, &added);
    if (status == CL_SUCCESS) status = choose_driver_options(&task, added);
    oclcc_result_destroy(added);
    oclcc_compiler_destroy(task.compiler);
    return status;
}
