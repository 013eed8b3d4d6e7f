// What the ICD loader calls: the cl_loader_layers extension.
#include "layer/layer.h"

#include <CL/cl_layer.h>

#define EXPORTED __attribute__((visibility("default")))

const cl_icd_dispatch *layer_driver;

// The loader fills the other entries with the driver's.
static const cl_icd_dispatch dispatch = {
    .clCreateProgramWithSource = layer_create_program_with_source,
    .clCreateProgramWithBinary = layer_create_program_with_binary,
    .clRetainProgram = layer_retain_program,
    .clReleaseProgram = layer_release_program,
    .clBuildProgram = layer_build_program,
    .clCompileProgram = layer_compile_program,
    .clLinkProgram = layer_link_program,
    .clGetProgramInfo = layer_get_program_info,
    .clGetProgramBuildInfo = layer_get_program_build_info,
    .clCreateKernel = layer_create_kernel,
    .clCreateKernelsInProgram = layer_create_kernels_in_program,
    .clCloneKernel = layer_clone_kernel,
    .clRetainKernel = layer_retain_kernel,
    .clReleaseKernel = layer_release_kernel,
    .clGetKernelInfo = layer_get_kernel_info,
    .clGetKernelArgInfo = layer_get_kernel_arg_info,
};

// The layer uses no entry after this one.
enum { ENTRY_COUNT = offsetof(cl_icd_dispatch, clCreateProgramWithIL) / sizeof(void *) + 1 };

EXPORTED cl_int CL_API_CALL clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                           void *param_value, size_t *param_value_size_ret) {
    Query query = {param_value_size, param_value, param_value_size_ret};
    switch (param_name) {
    case CL_LAYER_API_VERSION: return ANSWER(query, cl_layer_api_version, CL_LAYER_API_VERSION_100);
    case CL_LAYER_NAME: return answer_text(query, "oclcc");
    default: return CL_INVALID_VALUE;
    }
}

EXPORTED cl_int CL_API_CALL clInitLayer(cl_uint num_entries, const cl_icd_dispatch *target_dispatch,
                                        cl_uint *num_entries_ret,
                                        const cl_icd_dispatch **layer_dispatch_ret) {
    if (num_entries < ENTRY_COUNT || !target_dispatch || !num_entries_ret || !layer_dispatch_ret)
        return CL_INVALID_VALUE;
    // Loaded twice into one chain, the layer would call itself for ever.
    if (layer_driver) return CL_INVALID_VALUE;
    layer_driver = target_dispatch;
    *num_entries_ret = ENTRY_COUNT;
    *layer_dispatch_ret = &dispatch;
    return CL_SUCCESS;
}

bool layer_logging_is_on(void) {
    const char *setting = getenv("OCLCC_LOG");
    return setting && *setting && strcmp(setting, "0") != 0;
}
