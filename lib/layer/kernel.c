// Kernels are the driver's own, so launches never pass through the layer. It keeps a record of each
// to answer what the driver cannot know: the application's program, and what the source said.
#include "layer/backend.h"

typedef struct {
    Entry entry;
    Program *program;               // which cannot be rebuilt while it has kernels
    const oclcc_kernel *reflection; // in one of its builds
} Kernel;

static Registry kernels = {.lock = PTHREAD_MUTEX_INITIALIZER};

// Records a new kernel of the driver's, which it releases on failure. The caller holds the lock.
static cl_kernel adopt(cl_kernel handle, Program *program, const oclcc_kernel *reflection,
                       cl_int *status) {
    if (!handle) return NULL;
    Kernel *kernel = malloc(sizeof *kernel);
    if (!kernel) {
        layer_driver->clReleaseKernel(handle);
        return created(NULL, CL_OUT_OF_HOST_MEMORY, status);
    }
    kernel->program = program;
    kernel->reflection = reflection;
    program->entry.references++;
    program->kernel_count++;
    layer_registry_add(&kernels, &kernel->entry, handle);
    return handle;
}

static bool have_same_arguments(const oclcc_kernel *first, const oclcc_kernel *second) {
    if (first->argument_count != second->argument_count) return false;
    for (size_t i = 0; i < first->argument_count; i++) {
        const oclcc_argument *one = first->arguments[i], *other = second->arguments[i];
        if (one->address_space != other->address_space || one->access != other->access ||
            strcmp(one->type_name, other->type_name) != 0)
            return false;
    }
    return true;
}

// Finds a kernel that every executable of the program defines alike.
static cl_int find_kernel(const Program *program, const char *name, const oclcc_kernel **found) {
    bool has_executable = false, differs = false;
    *found = NULL;
    for (cl_uint i = 0; i < program->device_count; i++) {
        const oclcc_result *executable = layer_build_executable(&program->builds[i]);
        if (!executable) continue;
        has_executable = true;
        const oclcc_kernel *kernel = oclcc_result_find_kernel(executable, name);
        if (!*found) *found = kernel;
        if (!kernel || !have_same_arguments(*found, kernel)) differs = true;
    }
    if (!has_executable) return CL_INVALID_PROGRAM_EXECUTABLE;
    if (!*found) return CL_INVALID_KERNEL_NAME;
    return differs ? CL_INVALID_KERNEL_DEFINITION : CL_SUCCESS;
}

// The caller holds the lock.
static cl_kernel create_kernel(Program *program, const char *name, cl_int *status) {
    const oclcc_kernel *reflection;
    *status = find_kernel(program, name, &reflection);
    if (*status != CL_SUCCESS) return NULL;
    cl_program executable = layer_backend_executable(program, status);
    if (!executable) return NULL;
    return adopt(layer_driver->clCreateKernel(executable, name, status), program, reflection,
                 status);
}

cl_kernel layer_create_kernel(cl_program handle, const char *name, cl_int *status_out) {
    Program *program = layer_program_find(handle);
    if (!program) return layer_driver->clCreateKernel(handle, name, status_out);
    if (!name) return created(NULL, CL_INVALID_VALUE, status_out);
    cl_int status;
    pthread_mutex_lock(&program->lock);
    cl_kernel kernel = create_kernel(program, name, &status);
    pthread_mutex_unlock(&program->lock);
    return created(kernel, status, status_out);
}

// Counts the kernels that can be created and, if `handles` is not NULL, creates them. On failure
// *count says how many exist. The caller holds the lock.
static cl_int create_all(Program *program, cl_uint capacity, cl_kernel *handles, cl_uint *count) {
    const oclcc_kernel **list, *found;
    size_t listed, usable = 0;
    cl_int status = layer_program_list_kernels(program, &list, &listed);
    if (status != CL_SUCCESS) return status;
    for (size_t i = 0; i < listed; i++)
        if (find_kernel(program, list[i]->name, &found) == CL_SUCCESS) list[usable++] = list[i];
    if (handles && capacity < usable) status = CL_INVALID_VALUE;
    while (*count < usable && status == CL_SUCCESS) {
        if (handles) handles[*count] = create_kernel(program, list[*count]->name, &status);
        if (status == CL_SUCCESS) ++*count;
    }
    free(list);
    return status;
}

// The driver's own version would also list the kernels that blocks become.
cl_int layer_create_kernels_in_program(cl_program handle, cl_uint capacity, cl_kernel *handles,
                                       cl_uint *count_out) {
    Program *program = layer_program_find(handle);
    if (!program)
        return layer_driver->clCreateKernelsInProgram(handle, capacity, handles, count_out);
    cl_uint count = 0;
    pthread_mutex_lock(&program->lock);
    cl_int status = create_all(program, capacity, handles, &count);
    pthread_mutex_unlock(&program->lock);
    if (status != CL_SUCCESS)
        while (count) layer_release_kernel(handles[--count]);
    else if (count_out)
        *count_out = count;
    return status;
}

cl_kernel layer_clone_kernel(cl_kernel handle, cl_int *status_out) {
    const Kernel *kernel = layer_registry_find(&kernels, handle);
    cl_kernel clone = layer_driver->clCloneKernel(handle, status_out);
    if (!kernel) return clone;
    pthread_mutex_lock(&kernel->program->lock);
    clone = adopt(clone, kernel->program, kernel->reflection, status_out);
    pthread_mutex_unlock(&kernel->program->lock);
    return clone;
}

cl_int layer_retain_kernel(cl_kernel handle) {
    Kernel *kernel = layer_registry_find(&kernels, handle);
    cl_int status = layer_driver->clRetainKernel(handle);
    if (kernel && status == CL_SUCCESS) kernel->entry.references++;
    return status;
}

// The record goes first, because the driver may give the handle's address to a new kernel at once.
cl_int layer_release_kernel(cl_kernel handle) {
    Kernel *kernel = layer_registry_find(&kernels, handle);
    bool is_last = kernel && layer_registry_release(&kernels, &kernel->entry);
    cl_int status = layer_driver->clReleaseKernel(handle);
    if (!is_last) return status;
    pthread_mutex_lock(&kernel->program->lock);
    kernel->program->kernel_count--;
    pthread_mutex_unlock(&kernel->program->lock);
    layer_program_release(kernel->program);
    free(kernel);
    return status;
}

cl_int layer_get_kernel_info(cl_kernel handle, cl_kernel_info name, size_t capacity, void *value,
                             size_t *size) {
    const Kernel *kernel = layer_registry_find(&kernels, handle);
    Query query = {capacity, value, size};
    if (kernel && name == CL_KERNEL_PROGRAM)
        return ANSWER(query, cl_program, kernel->program->entry.handle);
    if (kernel && name == CL_KERNEL_ATTRIBUTES) {
        bool has_source = kernel->program->origin != FROM_BINARY;
        return answer_text(query, has_source ? kernel->reflection->attributes : "");
    }
    return layer_driver->clGetKernelInfo(handle, name, capacity, value, size);
}

// oclcc's enumerators have OpenCL's values.
cl_int layer_get_kernel_arg_info(cl_kernel handle, cl_uint index, cl_kernel_arg_info name,
                                 size_t capacity, void *value, size_t *size) {
    const Kernel *kernel = layer_registry_find(&kernels, handle);
    if (!kernel)
        return layer_driver->clGetKernelArgInfo(handle, index, name, capacity, value, size);
    if (index >= kernel->reflection->argument_count) return CL_INVALID_ARG_INDEX;
    const oclcc_argument *argument = kernel->reflection->arguments[index];
    Query query = {capacity, value, size};
    switch (name) {
    case CL_KERNEL_ARG_ADDRESS_QUALIFIER:
        return ANSWER(query, cl_kernel_arg_address_qualifier, argument->address_space);
    case CL_KERNEL_ARG_ACCESS_QUALIFIER:
        return ANSWER(query, cl_kernel_arg_access_qualifier, argument->access);
    case CL_KERNEL_ARG_TYPE_QUALIFIER:
        return ANSWER(query, cl_kernel_arg_type_qualifier, argument->type_qualifiers);
    case CL_KERNEL_ARG_TYPE_NAME: return answer_text(query, argument->type_name);
    case CL_KERNEL_ARG_NAME: return answer_text(query, argument->name);
    default: return layer_driver->clGetKernelArgInfo(handle, index, name, capacity, value, size);
    }
}
