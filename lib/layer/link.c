// clLinkProgram.
#include "layer/backend.h"
#include "layer/build.h"
#include "layer/draft.h"

typedef struct {
    cl_context context;
    cl_uint device_count;
    const cl_device_id *devices;
    const char *options;
    cl_uint input_count;
    const cl_program *inputs;
    Notify notify;
    void *user_data;
} LinkCall;

static cl_program link_in_driver(const LinkCall *call, const cl_program *inputs, cl_int *status) {
    return layer_driver->clLinkProgram(call->context, call->device_count, call->devices,
                                       call->options, call->input_count, inputs, call->notify,
                                       call->user_data, status);
}

// Sets *object to a reference to the input's object or library for the device, if it has one.
static cl_int take_object(Program *input, cl_device_id device, Binary **object) {
    const Build *build = layer_program_build_for(input, device);
    if (!build) return CL_SUCCESS;
    system_lock(&input->lock);
    bool is_busy = build->status == CL_BUILD_IN_PROGRESS;
    if (layer_binary_type(build->binary) != CL_PROGRAM_BINARY_TYPE_EXECUTABLE)
        *object = layer_binary_retain(build->binary);
    system_unlock(&input->lock);
    return is_busy ? CL_INVALID_OPERATION : CL_SUCCESS;
}

// Fills a row of `objects` for each device, and lists the devices for which every input has one.
static cl_int gather_objects(const LinkCall *call, const Program *program, Binary **objects,
                             cl_device_id *devices, cl_uint *device_count) {
    for (cl_uint i = 0; i < program->device_count; i++) {
        cl_uint found = 0;
        for (cl_uint j = 0; j < call->input_count; j++, objects++) {
            cl_int status =
                take_object(layer_program_find(call->inputs[j]), program->devices[i], objects);
            if (status != CL_SUCCESS) return status;
            if (*objects) found++;
        }
        if (found == call->input_count)
            devices[(*device_count)++] = program->devices[i];
        else if (found)
            return CL_INVALID_OPERATION;
    }
    return *device_count ? CL_SUCCESS : CL_INVALID_OPERATION;
}

static cl_int link_into(const LinkCall *call, Program *program) {
    size_t cell_count = (size_t)program->device_count * call->input_count;
    Request request = {.action = &layer_link_action,
                       .program = program,
                       .options = call->options,
                       .object_count = call->input_count,
                       .objects = calloc(cell_count, sizeof *request.objects)};
    if (!request.objects) return CL_OUT_OF_HOST_MEMORY;
    cl_device_id devices[program->device_count];
    cl_uint device_count = 0;
    cl_int status = gather_objects(call, program, request.objects, devices, &device_count);
    if (status == CL_SUCCESS) status = layer_build_run(&request, device_count, devices);
    for (size_t i = 0; i < cell_count; i++) layer_binary_release(request.objects[i]);
    free(request.objects);
    return status;
}

static cl_program link_in_oclcc(const LinkCall *call, cl_int *status) {
    Program *program =
        layer_program_create(call->context, call->device_count, call->devices, FROM_LINK, status);
    if (!program) return NULL;
    *status = link_into(call, program);
    // A link that began gives a program even if it failed, for the sake of its log.
    if (*status != CL_SUCCESS && *status != CL_LINK_PROGRAM_FAILURE) {
        layer_program_release(program);
        return NULL;
    }
    cl_program handle = program->entry.handle;
    if (call->notify) call->notify(handle, call->user_data);
    return handle;
}

// The driver links what it has compiled, and oclcc links its own objects for their reflection. The
// callback waits until the program is the layer's, so that the application may retain it there.
static cl_program link_in_both(const LinkCall *call, cl_int *status) {
    LinkCall silent = *call;
    silent.notify = NULL;
    silent.user_data = NULL;
    long long start = layer_microseconds();
    cl_program handle = link_in_driver(&silent, call->inputs, status);
    layer_build_tally_driver(*status, start);
    if (!handle) return NULL;
    Program *program = layer_program_adopt_drivers(handle, call->context, call->device_count,
                                                   call->devices, FROM_LINK);
    if (program) link_into(call, program);
    if (call->notify) call->notify(handle, call->user_data);
    return handle;
}

// The input as an object that the driver has compiled from its module.
static cl_program copy_to_driver(const LinkCall *call, Program *input, cl_int *status) {
    cl_uint count = call->devices ? call->device_count : input->device_count;
    const cl_device_id *devices = call->devices ? call->devices : input->devices;
    Binary *object = NULL;
    take_object(input, devices[0], &object);
    if (!object) return created(NULL, CL_INVALID_OPERATION, status);
    layer_draft_finish(&object, devices[0]);
    char *options = layer_options_for_driver(devices[0], object->result, object->options, NULL);
    cl_program copy =
        options ? layer_backend_create_program(call->context, count, devices, object, status)
                : created(NULL, CL_OUT_OF_HOST_MEMORY, status);
    if (copy && oclcc_result_format(object->result) == OCLCC_FORMAT_SPIRV)
        *status = layer_driver->clCompileProgram(copy, call->device_count, call->devices, options,
                                                 0, NULL, NULL, NULL, NULL);
    free(options);
    layer_binary_release(object);
    return copy;
}

// Some inputs came from clCreateProgramWithIL or from the driver's binaries, which only the driver
// can link.
static cl_program link_mixed_inputs(const LinkCall *call, cl_int *status) {
    cl_program *inputs = calloc(call->input_count, sizeof *inputs);
    if (!inputs) return created(NULL, CL_OUT_OF_HOST_MEMORY, status);
    *status = CL_SUCCESS;
    for (cl_uint i = 0; i < call->input_count && *status == CL_SUCCESS; i++) {
        Program *input = layer_program_find(call->inputs[i]);
        inputs[i] =
            input && !input->is_drivers ? copy_to_driver(call, input, status) : call->inputs[i];
    }
    cl_program linked = *status == CL_SUCCESS ? link_in_driver(call, inputs, status) : NULL;
    for (cl_uint i = 0; i < call->input_count; i++)
        if (inputs[i] && inputs[i] != call->inputs[i]) layer_driver->clReleaseProgram(inputs[i]);
    free(inputs);
    return linked;
}

cl_program layer_link_program(cl_context context, cl_uint device_count, const cl_device_id *devices,
                              const char *options, cl_uint input_count, const cl_program *inputs,
                              Notify notify, void *user_data, cl_int *status_out) {
    LinkCall call = {context,     device_count, devices, options,
                     input_count, inputs,       notify,  user_data};
    cl_uint own_count = 0, checked_count = 0;
    for (cl_uint i = 0; inputs && i < input_count; i++) {
        if (!inputs[i]) return created(NULL, CL_INVALID_PROGRAM, status_out);
        const Program *input = layer_program_find(inputs[i]);
        if (input && input->context != context)
            return created(NULL, CL_INVALID_CONTEXT, status_out);
        if (input && input->origin != FROM_DRIVER_BINARY)
            ++*(input->is_drivers ? &checked_count : &own_count);
    }
    bool are_all_checked = checked_count && checked_count == input_count;
    if (!own_count && !are_all_checked) return link_in_driver(&call, inputs, status_out);
    if (!are_valid_build_arguments(device_count, devices, notify, user_data))
        return created(NULL, CL_INVALID_VALUE, status_out);
    cl_int status;
    cl_program linked = are_all_checked            ? link_in_both(&call, &status)
                        : own_count == input_count ? link_in_oclcc(&call, &status)
                                                   : link_mixed_inputs(&call, &status);
    return created(linked, status, status_out);
}
