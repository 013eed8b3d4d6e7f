// What the ICD loader calls: the cl_loader_layers extension.
#include "layer/device.h"
#include "layer/settings.h"
#include "system/library.h"

#include <CL/cl_layer.h>

const cl_icd_dispatch *layer_driver;

// See is_in_chain.
static _Thread_local enum { NO_PROBE, PROBE_SENT, PROBE_ARRIVED } probe;

static cl_int CL_API_CALL unload_compiler(cl_platform_id platform) {
    if (probe == NO_PROBE) return layer_driver->clUnloadPlatformCompiler(platform);
    probe = PROBE_ARRIVED;
    return CL_INVALID_PLATFORM;
}

static void *CL_API_CALL get_extension_function(cl_platform_id platform, const char *name) {
    if (name && strcmp(name, "clGetKernelSubGroupInfoKHR") == 0 && layer_settings.extends_devices &&
        layer_driver_traits(platform)->takes_ptx)
        return (void *)layer_get_kernel_sub_group_info;
    void *function = layer_driver->clGetExtensionFunctionAddressForPlatform(platform, name);
    void *own =
        function && layer_settings.watches_launches ? layer_find_argument_setter(name) : NULL;
    return own ? own : function;
}

// The loader fills the other entries with the driver's.
#define COMPILING_ENTRIES                                                                          \
    .clGetDeviceInfo = layer_get_device_info,                                                      \
    .clGetExtensionFunctionAddressForPlatform = get_extension_function,                            \
    .clUnloadPlatformCompiler = unload_compiler,                                                   \
    .clCreateProgramWithSource = layer_create_program_with_source,                                 \
    .clCreateProgramWithBinary = layer_create_program_with_binary,                                 \
    .clRetainProgram = layer_retain_program, .clReleaseProgram = layer_release_program,            \
    .clBuildProgram = layer_build_program, .clCompileProgram = layer_compile_program,              \
    .clLinkProgram = layer_link_program, .clGetProgramInfo = layer_get_program_info,               \
    .clGetProgramBuildInfo = layer_get_program_build_info, .clCreateKernel = layer_create_kernel,  \
    .clCreateKernelsInProgram = layer_create_kernels_in_program,                                   \
    .clCloneKernel = layer_clone_kernel, .clRetainKernel = layer_retain_kernel,                    \
    .clReleaseKernel = layer_release_kernel, .clGetKernelInfo = layer_get_kernel_info,             \
    .clGetKernelArgInfo = layer_get_kernel_arg_info,                                               \
    .clGetKernelSubGroupInfo = layer_get_kernel_sub_group_info,                                    \
    .clGetKernelSubGroupInfoKHR = layer_get_kernel_sub_group_info_khr

static const cl_icd_dispatch compiling_dispatch = {COMPILING_ENTRIES};
static const cl_icd_dispatch watching_dispatch = {
    COMPILING_ENTRIES,
    .clSetKernelArg = layer_set_kernel_arg,
    .clSetKernelArgSVMPointer = layer_set_kernel_arg_svm_pointer,
    .clGetKernelWorkGroupInfo = layer_get_kernel_work_group_info,
    .clEnqueueNDRangeKernel = layer_enqueue_range,
    .clEnqueueTask = layer_enqueue_task,
};

// The layer uses no entry after this one.
enum { ENTRY_COUNT = offsetof(cl_icd_dispatch, clGetKernelSubGroupInfo) / sizeof(void *) + 1 };

SYSTEM_EXPORT cl_int CL_API_CALL clGetLayerInfo(cl_layer_info param_name, size_t param_value_size,
                                                void *param_value, size_t *param_value_size_ret) {
    Query query = {param_value_size, param_value, param_value_size_ret};
    switch (param_name) {
    case CL_LAYER_API_VERSION: return ANSWER(query, cl_layer_api_version, CL_LAYER_API_VERSION_100);
    case CL_LAYER_NAME: return answer_text(query, "oclcc");
    default: return CL_INVALID_VALUE;
    }
}

// A loader starts the layer again if OPENCL_LAYERS names it twice, and then the layer would call
// itself for ever. But so does a loader that was closed and opened again, which needs the layer. To
// tell the two apart, send a harmless call down the chain and see whether it comes back.
static bool is_in_chain(const cl_icd_dispatch *chain) {
    if (!layer_driver) return false;
    probe = PROBE_SENT;
    chain->clUnloadPlatformCompiler(NULL);
    bool has_arrived = probe == PROBE_ARRIVED;
    probe = NO_PROBE;
    return has_arrived;
}

SYSTEM_EXPORT cl_int CL_API_CALL clInitLayer(cl_uint num_entries,
                                             const cl_icd_dispatch *target_dispatch,
                                             cl_uint *num_entries_ret,
                                             const cl_icd_dispatch **layer_dispatch_ret) {
    if (num_entries < ENTRY_COUNT || !target_dispatch || !num_entries_ret || !layer_dispatch_ret ||
        is_in_chain(target_dispatch))
        return CL_INVALID_VALUE;
    // An application may still hold programs and kernels when a loader closes the layer.
    system_library_pin();
    layer_driver = target_dispatch;
    layer_read_settings();
    *num_entries_ret = ENTRY_COUNT;
    *layer_dispatch_ret =
        layer_settings.watches_launches ? &watching_dispatch : &compiling_dispatch;
    return CL_SUCCESS;
}

// Newer loaders call this one instead. No property is defined yet.
SYSTEM_EXPORT cl_int CL_API_CALL clInitLayerWithProperties(
    cl_uint num_entries, const cl_icd_dispatch *target_dispatch, cl_uint *num_entries_ret,
    const cl_icd_dispatch **layer_dispatch_ret, const cl_properties *properties) {
    (void)properties;
    return clInitLayer(num_entries, target_dispatch, num_entries_ret, layer_dispatch_ret);
}
