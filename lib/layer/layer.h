// An OpenCL loader layer that compiles OpenCL C with oclcc and gives the driver SPIR-V or PTX. It
// is also a worked example of the public API: profile.c describes a device, job.c compiles and
// links, binary.c stores results, and kernel.c answers queries from reflection.
#ifndef OCLCC_LAYER_LAYER_H
#define OCLCC_LAYER_LAYER_H

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_icd.h>
#include <oclcc/oclcc.h>

#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// The driver, or the next layer. The loader sets it before any other call.
extern const cl_icd_dispatch *layer_driver;

typedef void(CL_CALLBACK *Notify)(cl_program program, void *user_data);

// The calls that the layer takes over. Each passes on the objects that are not the layer's.
__typeof__(clGetDeviceInfo) layer_get_device_info;
__typeof__(clCreateProgramWithSource) layer_create_program_with_source;
__typeof__(clCreateProgramWithBinary) layer_create_program_with_binary;
__typeof__(clRetainProgram) layer_retain_program;
__typeof__(clReleaseProgram) layer_release_program;
__typeof__(clBuildProgram) layer_build_program;
__typeof__(clCompileProgram) layer_compile_program;
__typeof__(clLinkProgram) layer_link_program;
__typeof__(clGetProgramInfo) layer_get_program_info;
__typeof__(clGetProgramBuildInfo) layer_get_program_build_info;
__typeof__(clCreateKernel) layer_create_kernel;
__typeof__(clCreateKernelsInProgram) layer_create_kernels_in_program;
__typeof__(clCloneKernel) layer_clone_kernel;
__typeof__(clRetainKernel) layer_retain_kernel;
__typeof__(clReleaseKernel) layer_release_kernel;
__typeof__(clGetKernelInfo) layer_get_kernel_info;
__typeof__(clGetKernelArgInfo) layer_get_kernel_arg_info;
__typeof__(clGetKernelSubGroupInfo) layer_get_kernel_sub_group_info,
    layer_get_kernel_sub_group_info_khr;
// These too, but only if it watches launches.
__typeof__(clSetKernelArg) layer_set_kernel_arg;
__typeof__(clSetKernelArgSVMPointer) layer_set_kernel_arg_svm_pointer;
__typeof__(clGetKernelWorkGroupInfo) layer_get_kernel_work_group_info;
__typeof__(clEnqueueNDRangeKernel) layer_enqueue_range;
__typeof__(clEnqueueTask) layer_enqueue_task;
// The layer's version of an extension's function that sets an argument, or NULL.
void *layer_find_argument_setter(const char *name);

// The last three parameters of every clGet...Info function.
typedef struct {
    size_t capacity;
    void *value;
    size_t *size;
} Query;

// Reports the size. Afterwards, on success, query.value is NULL or has room for that much.
static inline cl_int answer_size(Query query, size_t size) {
    if (query.value && query.capacity < size) return CL_INVALID_VALUE;
    if (query.size) *query.size = size;
    return CL_SUCCESS;
}

static inline cl_int answer(Query query, const void *data, size_t size) {
    cl_int status = answer_size(query, size);
    if (status == CL_SUCCESS && query.value) memcpy(query.value, data, size);
    return status;
}

#define ANSWER(query, Type, value) answer(query, &(Type){value}, sizeof(Type))

// NULL stands for the empty string.
static inline cl_int answer_text(Query query, const char *text) {
    return text ? answer(query, text, strlen(text) + 1) : answer(query, "", 1);
}

// The ending of a function that returns an object and has an `errcode_ret`.
static inline void *created(void *object, cl_int status, cl_int *status_out) {
    if (status_out) *status_out = status;
    return object;
}

#endif
