// clGetKernelSubGroupInfo, for the devices that have sub-groups only through oclcc's PTX.
#include "layer/device.h"

// The number of work-items in a local size of one to three dimensions, or 0.
static size_t count_work_items(const size_t *local_size, size_t bytes) {
    size_t dimensions = bytes / sizeof *local_size, count = 1;
    if (!local_size || bytes % sizeof *local_size || dimensions < 1 || dimensions > 3) return 0;
    for (size_t i = 0; i < dimensions; i++) count *= local_size[i];
    return count;
}

static cl_int answer_local_size(size_t most, const size_t *sub_groups, size_t bytes, Query query) {
    size_t sizes[3] = {0}, wanted = query.value ? query.capacity : sizeof sizes;
    if (!sub_groups || bytes != sizeof *sub_groups || !wanted || wanted % sizeof *sizes)
        return CL_INVALID_VALUE;
    if (*sub_groups && *sub_groups <= most / PTX_SUB_GROUP_SIZE) {
        sizes[0] = *sub_groups * PTX_SUB_GROUP_SIZE;
        sizes[1] = sizes[2] = 1;
    }
    return answer(query, sizes, wanted < sizeof sizes ? wanted : sizeof sizes);
}

static cl_int answer_for_ptx(cl_kernel kernel, cl_device_id device, cl_kernel_sub_group_info name,
                             size_t input_size, const void *input, Query query) {
    size_t most, work_items;
    cl_int status = layer_driver->clGetKernelWorkGroupInfo(
        kernel, device, CL_KERNEL_WORK_GROUP_SIZE, sizeof most, &most, NULL);
    if (status != CL_SUCCESS) return status;
    switch (name) {
    case CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE:
        if (!count_work_items(input, input_size)) return CL_INVALID_VALUE;
        return ANSWER(query, size_t, PTX_SUB_GROUP_SIZE);
    case CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE:
        if (!(work_items = count_work_items(input, input_size))) return CL_INVALID_VALUE;
        return ANSWER(query, size_t, (work_items + PTX_SUB_GROUP_SIZE - 1) / PTX_SUB_GROUP_SIZE);
    case CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT:
        return answer_local_size(most, input, input_size, query);
    case CL_KERNEL_MAX_NUM_SUB_GROUPS:
        return ANSWER(query, size_t, (most + PTX_SUB_GROUP_SIZE - 1) / PTX_SUB_GROUP_SIZE);
    case CL_KERNEL_COMPILE_NUM_SUB_GROUPS: return ANSWER(query, size_t, 0);
    default: return CL_INVALID_VALUE;
    }
}

static cl_int answer_through(cl_api_clGetKernelSubGroupInfo drivers, cl_kernel kernel,
                             cl_device_id device, cl_kernel_sub_group_info name, size_t input_size,
                             const void *input, Query query) {
    if (layer_device_is_extended(device ? device : layer_device_of_kernel(kernel)))
        return answer_for_ptx(kernel, device, name, input_size, input, query);
    return drivers(kernel, device, name, input_size, input, query.capacity, query.value,
                   query.size);
}

cl_int layer_get_kernel_sub_group_info(cl_kernel kernel, cl_device_id device,
                                       cl_kernel_sub_group_info name, size_t input_size,
                                       const void *input, size_t capacity, void *value,
                                       size_t *size) {
    return answer_through(layer_driver->clGetKernelSubGroupInfo, kernel, device, name, input_size,
                          input, (Query){capacity, value, size});
}

// A driver before OpenCL 2.1 has only this entry.
cl_int layer_get_kernel_sub_group_info_khr(cl_kernel kernel, cl_device_id device,
                                           cl_kernel_sub_group_info name, size_t input_size,
                                           const void *input, size_t capacity, void *value,
                                           size_t *size) {
    return answer_through(layer_driver->clGetKernelSubGroupInfoKHR, kernel, device, name,
                          input_size, input, (Query){capacity, value, size});
}
