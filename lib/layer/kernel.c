#include "layer/kernel.h"

#include "layer/backend.h"
#include "layer/launch.h"
#include "layer/sanitize.h"
#include "layer/settings.h"

static Registry kernels;

Kernel *layer_kernel_find(cl_kernel handle) { return layer_registry_find(&kernels, handle); }

static size_t record_size(const oclcc_kernel *reflection) {
    return sizeof(Kernel) + reflection->argument_count * sizeof(ArgumentState);
}

// Records a new kernel of the driver's, which it releases on failure. `original` is the kernel that
// it is a clone of, or NULL. The caller holds the lock.
static cl_kernel adopt(cl_kernel handle, Program *program, const Binary *binary,
                       const oclcc_kernel *reflection, const Kernel *original, cl_int *status_out) {
    if (!handle) return NULL;
    Kernel *kernel = calloc(1, record_size(reflection));
    cl_int status = kernel ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    if (kernel && original) {
        memcpy(&kernel->program, &original->program,
               record_size(reflection) - offsetof(Kernel, program));
        kernel->entry.handle = handle;
        status = layer_sanitize_prepare_clone(kernel);
    } else if (kernel) {
        *kernel = (Kernel){
            .entry.handle = handle, .program = program, .binary = binary, .reflection = reflection};
        status = layer_sanitize_prepare(kernel);
    }
    if (status != CL_SUCCESS) {
        free(kernel);
        layer_driver->clReleaseKernel(handle);
        return created(NULL, status, status_out);
    }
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

// Finds a kernel that every executable of the program defines alike, and the first of those.
static cl_int find_kernel(const Program *program, const char *name, const Binary **binary,
                          const oclcc_kernel **found) {
    bool differs = false;
    *binary = NULL;
    *found = NULL;
    for (cl_uint i = 0; i < program->device_count; i++) {
        const oclcc_result *executable = layer_build_executable(&program->builds[i]);
        if (!executable) continue;
        if (!*binary) *binary = program->builds[i].binary;
        const oclcc_kernel *kernel = oclcc_result_find_kernel(executable, name);
        if (!*found) *found = kernel;
        if (!kernel || !have_same_arguments(*found, kernel)) differs = true;
    }
    if (!*binary) return CL_INVALID_PROGRAM_EXECUTABLE;
    if (!*found) return CL_INVALID_KERNEL_NAME;
    return differs ? CL_INVALID_KERNEL_DEFINITION : CL_SUCCESS;
}

// For a kernel that the driver has compiled. It stays the driver's alone if oclcc did not find it.
static cl_kernel adopt_checked(cl_kernel handle, Program *program, const char *name,
                               cl_int *status) {
    const Binary *binary;
    const oclcc_kernel *reflection;
    if (find_kernel(program, name, &binary, &reflection) != CL_SUCCESS) return handle;
    return adopt(handle, program, binary, reflection, NULL, status);
}

// The caller holds the lock.
static cl_kernel create_kernel(Program *program, const char *name, cl_int *status) {
    if (program->is_drivers)
        return adopt_checked(layer_driver->clCreateKernel(program->entry.handle, name, status),
                             program, name, status);
    const Binary *binary;
    const oclcc_kernel *reflection;
    *status = find_kernel(program, name, &binary, &reflection);
    if (*status != CL_SUCCESS) return NULL;
    cl_program executable = layer_backend_executable(program, status);
    if (!executable) return NULL;
    return adopt(layer_driver->clCreateKernel(executable, name, status), program, binary,
                 reflection, NULL, status);
}

cl_kernel layer_create_kernel(cl_program handle, const char *name, cl_int *status_out) {
    Program *program = layer_program_find(handle);
    if (!program) return layer_driver->clCreateKernel(handle, name, status_out);
    if (!name) return created(NULL, CL_INVALID_VALUE, status_out);
    cl_int status;
    system_lock(&program->lock);
    cl_kernel kernel = create_kernel(program, name, &status);
    if (status == CL_INVALID_KERNEL_NAME && layer_settings.session)
        layer_explain_kernel_name(program, name);
    system_unlock(&program->lock);
    return created(kernel, status, status_out);
}

// Counts the kernels that can be created and, if `handles` is not NULL, creates them. On failure
// *count says how many exist. The caller holds the lock.
static cl_int create_all(Program *program, cl_uint capacity, cl_kernel *handles, cl_uint *count) {
    const Binary *binary;
    const oclcc_kernel **list, *found;
    size_t listed, usable = 0;
    cl_int status = layer_program_list_kernels(program, &list, &listed);
    if (status != CL_SUCCESS) return status;
    for (size_t i = 0; i < listed; i++)
        if (find_kernel(program, list[i]->name, &binary, &found) == CL_SUCCESS)
            list[usable++] = list[i];
    if (handles && capacity < usable) status = CL_INVALID_VALUE;
    while (*count < usable && status == CL_SUCCESS) {
        if (handles) handles[*count] = create_kernel(program, list[*count]->name, &status);
        if (status == CL_SUCCESS) ++*count;
    }
    free(list);
    return status;
}

// As create_all, for a program that the driver has compiled.
static cl_int create_all_checked(Program *program, cl_uint capacity, cl_kernel *handles,
                                 cl_uint *count) {
    cl_uint found;
    cl_int status =
        layer_driver->clCreateKernelsInProgram(program->entry.handle, capacity, handles, &found);
    if (status != CL_SUCCESS) return status;
    for (cl_uint i = 0; i < found; i++) {
        char name[1024] = "";
        if (handles) {
            layer_driver->clGetKernelInfo(handles[i], CL_KERNEL_FUNCTION_NAME, sizeof name - 1,
                                          name, NULL);
            handles[*count] = adopt_checked(handles[i], program, name, &status);
        }
        if (!handles || handles[*count]) ++*count;
    }
    return status;
}

// The driver's own version would also list the kernels that blocks become.
cl_int layer_create_kernels_in_program(cl_program handle, cl_uint capacity, cl_kernel *handles,
                                       cl_uint *count_out) {
    Program *program = layer_program_find(handle);
    if (!program)
        return layer_driver->clCreateKernelsInProgram(handle, capacity, handles, count_out);
    cl_uint count = 0;
    system_lock(&program->lock);
    cl_int status =
        (program->is_drivers ? create_all_checked : create_all)(program, capacity, handles, &count);
    system_unlock(&program->lock);
    if (status != CL_SUCCESS)
        while (handles && count) layer_release_kernel(handles[--count]);
    else if (count_out)
        *count_out = count;
    return status;
}

cl_kernel layer_clone_kernel(cl_kernel handle, cl_int *status_out) {
    const Kernel *kernel = layer_kernel_find(handle);
    cl_kernel clone = layer_driver->clCloneKernel(handle, status_out);
    if (!kernel) return clone;
    system_lock(&kernel->program->lock);
    clone = adopt(clone, kernel->program, kernel->binary, kernel->reflection, kernel, status_out);
    system_unlock(&kernel->program->lock);
    return clone;
}

cl_int layer_retain_kernel(cl_kernel handle) {
    Kernel *kernel = layer_kernel_find(handle);
    cl_int status = layer_driver->clRetainKernel(handle);
    if (kernel && status == CL_SUCCESS) kernel->entry.references++;
    return status;
}

// The record goes first, because the driver may give the handle's address to a new kernel at once.
cl_int layer_release_kernel(cl_kernel handle) {
    Kernel *kernel = layer_kernel_find(handle);
    bool is_last = kernel && layer_registry_release(&kernels, &kernel->entry);
    cl_int status = layer_driver->clReleaseKernel(handle);
    if (!is_last) return status;
    system_lock(&kernel->program->lock);
    kernel->program->kernel_count--;
    system_unlock(&kernel->program->lock);
    layer_program_release(kernel->program);
    free(kernel);
    return status;
}

cl_int layer_get_kernel_info(cl_kernel handle, cl_kernel_info name, size_t capacity, void *value,
                             size_t *size) {
    const Kernel *kernel = layer_kernel_find(handle);
    Query query = {capacity, value, size};
    if (kernel && name == CL_KERNEL_PROGRAM)
        return ANSWER(query, cl_program, kernel->program->entry.handle);
    if (kernel && name == CL_KERNEL_NUM_ARGS && kernel->hidden_count)
        return ANSWER(query, cl_uint, (cl_uint)kernel->reflection->argument_count);
    if (kernel && name == CL_KERNEL_ATTRIBUTES && !kernel->program->is_drivers) {
        bool has_source = kernel->program->origin != FROM_BINARY;
        return answer_text(query, has_source ? kernel->reflection->attributes : "");
    }
    return layer_driver->clGetKernelInfo(handle, name, capacity, value, size);
}

// oclcc's enumerators have OpenCL's values.
cl_int layer_get_kernel_arg_info(cl_kernel handle, cl_uint index, cl_kernel_arg_info name,
                                 size_t capacity, void *value, size_t *size) {
    const Kernel *kernel = layer_kernel_find(handle);
    if (!kernel || kernel->program->is_drivers)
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
