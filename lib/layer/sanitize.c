#include "layer/sanitize.h"

#include "layer/settings.h"

enum {
    REPORTS_SIZE = 16384,
    SHADOW_ARGUMENT_COUNT = 2,
    LOCAL_MEMORY_SLACK = 1024, // for alignment, and for what the driver takes without saying so
};

static cl_uint count_pointers_before(const Kernel *kernel, size_t index) {
    cl_uint count = 0;
    for (size_t i = 0; i < index; i++)
        count += kernel->reflection->arguments[i]->kind == OCLCC_ARGUMENT_POINTER;
    return count;
}

static cl_int set_hidden(const Kernel *kernel, cl_uint index, size_t size, const void *value) {
    return layer_driver->clSetKernelArg(
        kernel->entry.handle, (cl_uint)kernel->reflection->argument_count + index, size, value);
}

cl_ulong layer_sanitize_local_memory(const Kernel *kernel) {
    cl_ulong size = kernel->own_local_memory;
    for (size_t i = 0; i < kernel->reflection->argument_count; i++)
        size += kernel->arguments[i].local_size;
    return size;
}

static cl_ulong least_local_memory(const Program *program) {
    cl_ulong least = CL_ULONG_MAX;
    for (cl_uint i = 0; i < program->device_count; i++) {
        cl_ulong size = 0;
        layer_driver->clGetDeviceInfo(program->devices[i], CL_DEVICE_LOCAL_MEM_SIZE, sizeof size,
                                      &size, NULL);
        if (size < least) least = size;
    }
    return least;
}

// The shadow gets all the local memory that is left. The kernel says so if that is too little.
static cl_int set_shadow(const Kernel *kernel) {
    cl_uint index = 1 + count_pointers_before(kernel, kernel->reflection->argument_count);
    if (kernel->hidden_count != index + SHADOW_ARGUMENT_COUNT) return CL_SUCCESS;
    cl_ulong taken = layer_sanitize_local_memory(kernel) + LOCAL_MEMORY_SLACK;
    cl_ulong all = least_local_memory(kernel->program);
    cl_ulong size = all > taken + sizeof(cl_uint) ? all - taken : sizeof(cl_uint);
    size -= size % sizeof(cl_uint);
    cl_int status = set_hidden(kernel, index, size, NULL);
    return status == CL_SUCCESS ? set_hidden(kernel, index + 1, sizeof size, &size) : status;
}

cl_int layer_sanitize_set_size(const Kernel *kernel, cl_uint index, cl_ulong size) {
    cl_int status =
        set_hidden(kernel, 1 + count_pointers_before(kernel, index), sizeof size, &size);
    bool is_local = kernel->reflection->arguments[index]->address_space == OCLCC_ADDRESS_LOCAL;
    return status == CL_SUCCESS && is_local ? set_shadow(kernel) : status;
}

static cl_int create_reports(Program *program) {
    static const char zeros[REPORTS_SIZE];
    cl_int status;
    program->reports = layer_driver->clCreateBuffer(program->context, CL_MEM_COPY_HOST_PTR,
                                                    sizeof zeros, (void *)zeros, &status);
    Session *session = layer_settings.session;
    if (session)
        program->report_count =
            &session->report_counts[session->report_counts_taken++ % SESSION_REPORT_COUNTS];
    return status;
}

// Some drivers leave the variables out of their answer.
static cl_ulong find_own_local_memory(const Kernel *kernel) {
    const Program *program = kernel->program;
    cl_ulong most = kernel->reflection->local_memory_size;
    for (cl_uint i = 0; i < program->device_count; i++) {
        cl_ulong size = 0;
        if (program->builds[i].built)
            layer_driver->clGetKernelWorkGroupInfo(kernel->entry.handle, program->devices[i],
                                                   CL_KERNEL_LOCAL_MEM_SIZE, sizeof size, &size,
                                                   NULL);
        if (size > most) most = size;
    }
    return most;
}

cl_int layer_sanitize_prepare(Kernel *kernel) {
    Program *program = kernel->program;
    if (program->is_drivers ||
        !(oclcc_result_sanitizers(kernel->binary->result) & OCLCC_SANITIZE_ARGUMENTS))
        return CL_SUCCESS;
    size_t own_count = kernel->reflection->argument_count;
    cl_uint count;
    cl_int status = layer_driver->clGetKernelInfo(kernel->entry.handle, CL_KERNEL_NUM_ARGS,
                                                  sizeof count, &count, NULL);
    if (status != CL_SUCCESS || count <= own_count) return status;
    kernel->hidden_count = count - (cl_uint)own_count;
    kernel->own_local_memory = find_own_local_memory(kernel);

    if (!program->reports) status = create_reports(program);
    if (status == CL_SUCCESS) status = set_hidden(kernel, 0, sizeof(cl_mem), &program->reports);
    for (cl_uint i = 0; i < count_pointers_before(kernel, own_count) && status == CL_SUCCESS; i++)
        status = set_hidden(kernel, 1 + i, sizeof(cl_ulong), &(cl_ulong){UNKNOWN_SIZE});
    return status == CL_SUCCESS ? set_shadow(kernel) : status;
}

// PoCL 7.1 gives a clone's local arguments a value, and at a launch reads their whole size from it.
cl_int layer_sanitize_prepare_clone(const Kernel *clone) { return set_shadow(clone); }

// Waiting here could deadlock, since the launch may wait for an event of the application's.
void layer_sanitize_count_reports(const Kernel *kernel, cl_command_queue queue, cl_event launch) {
    const Program *program = kernel->program;
    layer_driver->clEnqueueReadBuffer(queue, program->reports, CL_FALSE, 0,
                                      sizeof *program->report_count, program->report_count, 1,
                                      &launch, NULL);
    layer_driver->clFlush(queue);
}
