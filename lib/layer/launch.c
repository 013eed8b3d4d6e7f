// Setting arguments and launching, which pass through the layer only if it watches launches.
#include "layer/launch.h"

#include "layer/device.h"
#include "layer/sanitize.h"
#include "layer/settings.h"

bool layer_launch_contradicts_source(const Kernel *kernel, const Launch *launch) {
    const uint32_t *required = kernel->reflection->required_work_group_size;
    for (cl_uint i = 0; i < 3 && required[0] && launch->local_size; i++)
        if (required[i] != (i < launch->dimensions ? launch->local_size[i] : 1)) return true;
    return false;
}

typedef struct Seen {
    struct Seen *next[2]; // in a tree, by the bits of a hash
    char text[];
} Seen;

bool layer_is_first_time(const char *text) {
    static SystemLock lock;
    static Seen *root;
    size_t size = strlen(text) + 1;
    uint64_t hash = layer_hash(0, text, size);
    system_lock(&lock);
    Seen **place = &root;
    for (; *place && strcmp((*place)->text, text) != 0; hash >>= 1)
        place = &(*place)->next[hash & 1];
    bool is_first = !*place && (*place = calloc(1, sizeof(Seen) + size));
    if (is_first) memcpy((*place)->text, text, size);
    system_unlock(&lock);
    return is_first;
}

void layer_write_sizes(FILE *file, const size_t *sizes, size_t count) {
    for (size_t i = 0; i < count; i++) fprintf(file, "%s%zu", i ? " x " : "", sizes[i]);
}

static cl_ulong size_of_buffer(const void *value) {
    cl_mem buffer = NULL;
    size_t size;
    if (value) memcpy(&buffer, value, sizeof buffer);
    if (!buffer) return 0;
    cl_int status = layer_driver->clGetMemObjectInfo(buffer, CL_MEM_SIZE, sizeof size, &size, NULL);
    return status == CL_SUCCESS ? size : UNKNOWN_SIZE;
}

static bool is_hidden(const Kernel *kernel, cl_uint index) {
    return kernel && kernel->hidden_count && index >= kernel->reflection->argument_count;
}

cl_int layer_set_kernel_arg(cl_kernel handle, cl_uint index, size_t size, const void *value) {
    Kernel *kernel = layer_kernel_find(handle);
    cl_int status = is_hidden(kernel, index)
                        ? CL_INVALID_ARG_INDEX
                        : layer_driver->clSetKernelArg(handle, index, size, value);
    if (!kernel) return status;
    if (layer_settings.session) layer_explain_argument(kernel, index, size, value, status);
    if (status != CL_SUCCESS || index >= kernel->reflection->argument_count) return status;

    const oclcc_argument *argument = kernel->reflection->arguments[index];
    bool is_local = argument->address_space == OCLCC_ADDRESS_LOCAL;
    kernel->arguments[index] = (ArgumentState){true, is_local ? size : 0};
    if (!kernel->hidden_count || argument->kind != OCLCC_ARGUMENT_POINTER) return CL_SUCCESS;
    return layer_sanitize_set_size(kernel, index, is_local ? size : size_of_buffer(value));
}

// Follows a call that set an argument to an address, where the size of the memory is unknown.
static cl_int note_address(cl_kernel handle, cl_uint index, bool is_null, cl_int status) {
    Kernel *kernel = layer_kernel_find(handle);
    if (!kernel || status != CL_SUCCESS || index >= kernel->reflection->argument_count)
        return status;
    kernel->arguments[index].is_set = true;
    if (!kernel->hidden_count ||
        kernel->reflection->arguments[index]->kind != OCLCC_ARGUMENT_POINTER)
        return CL_SUCCESS;
    return layer_sanitize_set_size(kernel, index, is_null ? 0 : UNKNOWN_SIZE);
}

static cl_int set_pointer(cl_api_clSetKernelArgSVMPointer set, cl_kernel kernel, cl_uint index,
                          const void *pointer) {
    if (!set) return CL_INVALID_KERNEL;
    if (is_hidden(layer_kernel_find(kernel), index)) return CL_INVALID_ARG_INDEX;
    return note_address(kernel, index, !pointer, set(kernel, index, pointer));
}

cl_int layer_set_kernel_arg_svm_pointer(cl_kernel kernel, cl_uint index, const void *pointer) {
    return set_pointer(layer_driver->clSetKernelArgSVMPointer, kernel, index, pointer);
}

#define SET_DEVICE_ADDRESS "clSetKernelArgDevicePointerEXT"
#define SET_INTEL_POINTER "clSetKernelArgMemPointerINTEL"

static void *drivers_function(cl_kernel kernel, const char *name) {
    return layer_driver->clGetExtensionFunctionAddressForPlatform(
        layer_device_platform(layer_device_of_kernel(kernel)), name);
}

static cl_int CL_API_CALL set_intel_pointer(cl_kernel kernel, cl_uint index, const void *pointer) {
    return set_pointer(drivers_function(kernel, SET_INTEL_POINTER), kernel, index, pointer);
}

static cl_int CL_API_CALL set_device_address(cl_kernel kernel, cl_uint index, cl_ulong address) {
    __typeof__(set_device_address) *set = drivers_function(kernel, SET_DEVICE_ADDRESS);
    if (!set) return CL_INVALID_KERNEL;
    if (is_hidden(layer_kernel_find(kernel), index)) return CL_INVALID_ARG_INDEX;
    return note_address(kernel, index, !address, set(kernel, index, address));
}

void *layer_find_argument_setter(const char *name) {
    if (strcmp(name, SET_DEVICE_ADDRESS) == 0) return (void *)set_device_address;
    return strcmp(name, SET_INTEL_POINTER) == 0 ? (void *)set_intel_pointer : NULL;
}

cl_int layer_get_kernel_work_group_info(cl_kernel handle, cl_device_id device,
                                        cl_kernel_work_group_info name, size_t capacity,
                                        void *value, size_t *size) {
    cl_int status =
        layer_driver->clGetKernelWorkGroupInfo(handle, device, name, capacity, value, size);
    const Kernel *kernel = layer_kernel_find(handle);
    if (status != CL_SUCCESS || name != CL_KERNEL_LOCAL_MEM_SIZE || !kernel ||
        !kernel->hidden_count)
        return status;
    return ANSWER(((Query){capacity, value, size}), cl_ulong, layer_sanitize_local_memory(kernel));
}

cl_int layer_enqueue_range(cl_command_queue queue, cl_kernel handle, cl_uint dimensions,
                           const size_t *offset, const size_t *global_size,
                           const size_t *local_size, cl_uint wait_count, const cl_event *wait_list,
                           cl_event *event) {
    const Kernel *kernel = layer_settings.session ? layer_kernel_find(handle) : NULL;
    Launch launch = {NULL, dimensions, global_size, local_size};
    bool has_shape =
        kernel && global_size && dimensions >= 1 && dimensions <= 3 &&
        layer_driver->clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof launch.device,
                                            &launch.device, NULL) == CL_SUCCESS;
    // This comes first, because what it finds may crash the driver.
    if (has_shape) layer_check_shape(kernel, &launch);

    bool counts_reports = kernel && kernel->hidden_count;
    cl_event own_event = NULL;
    if (counts_reports && !event) event = &own_event;
    cl_int status = layer_driver->clEnqueueNDRangeKernel(
        queue, handle, dimensions, offset, global_size, local_size, wait_count, wait_list, event);
    if (has_shape) layer_explain_launch(kernel, &launch, status);
    if (counts_reports && status == CL_SUCCESS) layer_sanitize_count_reports(kernel, queue, *event);
    if (own_event) layer_driver->clReleaseEvent(own_event);
    return status;
}

// The specification defines it as this launch.
cl_int layer_enqueue_task(cl_command_queue queue, cl_kernel kernel, cl_uint wait_count,
                          const cl_event *wait_list, cl_event *event) {
    const size_t one = 1;
    return layer_enqueue_range(queue, kernel, 1, NULL, &one, &one, wait_count, wait_list, event);
}
