#include "layer/device.h"

#include "layer/settings.h"
#include "layer/text.h"

enum { HIGHEST_SPIRV_MINOR = 6, LOWEST_COMPUTE_CAPABILITY = 70 };

// docs/layer.md explains why two drivers do better without the cache.
static const DriverTraits known_drivers[] = {
    {"NVIDIA CUDA", .takes_ptx = true, .gains_from_cache = true},
    {"Portable Computing Language", .gains_from_cache = false},
    {"rusticl", .gains_from_cache = false},
};
static const DriverTraits other_driver = {.gains_from_cache = true};

const DriverTraits *layer_driver_traits(cl_platform_id platform) {
    char name[64] = "";
    if (platform)
        layer_driver->clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name - 1, name, NULL);
    for (size_t i = 0; i < COUNT_OF(known_drivers); i++)
        if (strcmp(name, known_drivers[i].platform_name) == 0) return &known_drivers[i];
    return &other_driver;
}

void *layer_device_info(cl_api_clGetDeviceInfo get, cl_device_id device, cl_device_info name,
                        size_t *size_out) {
    size_t size = 0;
    if (get(device, name, 0, NULL, &size) != CL_SUCCESS) size = 0;
    void *value = calloc(size + 1, 1);
    if (!value || get(device, name, size, value, NULL) != CL_SUCCESS) size = 0;
    if (size_out) *size_out = size;
    return value;
}

cl_uint layer_device_number(cl_device_id device, cl_device_info name) {
    cl_uint number = 0;
    layer_driver->clGetDeviceInfo(device, name, sizeof number, &number, NULL);
    return number;
}

cl_platform_id layer_device_platform(cl_device_id device) {
    cl_platform_id platform = NULL;
    layer_driver->clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
    return platform;
}

cl_device_id layer_device_parent(cl_device_id device) {
    cl_device_id parent = NULL;
    layer_driver->clGetDeviceInfo(device, CL_DEVICE_PARENT_DEVICE, sizeof parent, &parent, NULL);
    return parent;
}

cl_device_id layer_device_of_kernel(cl_kernel kernel) {
    cl_context context;
    size_t size;
    if (layer_driver->clGetKernelInfo(kernel, CL_KERNEL_CONTEXT, sizeof context, &context, NULL) !=
            CL_SUCCESS ||
        layer_driver->clGetContextInfo(context, CL_CONTEXT_DEVICES, 0, NULL, &size) != CL_SUCCESS)
        return NULL;
    cl_device_id devices[size / sizeof(cl_device_id)];
    devices[0] = NULL;
    layer_driver->clGetContextInfo(context, CL_CONTEXT_DEVICES, size, devices, NULL);
    return devices[0];
}

// The answer is a text such as "OpenCL C 1.2 vendor's words".
unsigned layer_device_version(cl_device_id device, cl_device_info name) {
    char *text = layer_device_info(layer_driver->clGetDeviceInfo, device, name, NULL);
    unsigned major = 1, minor = 0;
    if (text) sscanf(text, "%*[^0-9]%u.%u", &major, &minor);
    free(text);
    return major * 100 + minor * 10;
}

int layer_device_spirv_minor(cl_device_id device) {
    char *versions =
        layer_device_info(layer_driver->clGetDeviceInfo, device, CL_DEVICE_IL_VERSION, NULL);
    int minor = HIGHEST_SPIRV_MINOR;
    for (char word[] = "SPIR-V_1.N"; minor >= 0; minor--) {
        word[strlen(word) - 1] = (char)('0' + minor);
        if (layer_has_word(versions, word)) break;
    }
    free(versions);
    return minor;
}

unsigned layer_device_compute_capability(cl_device_id device) {
    if (!layer_driver_traits(layer_device_platform(device))->takes_ptx) return 0;
    unsigned capability = 10 * layer_device_number(device, CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) +
                          layer_device_number(device, CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV);
    return capability >= LOWEST_COMPUTE_CAPABILITY ? capability : 0;
}

oclcc_format layer_device_format(cl_device_id device) {
    if (layer_device_compute_capability(device)) return OCLCC_FORMAT_PTX;
    return layer_device_spirv_minor(device) >= 0 ? OCLCC_FORMAT_SPIRV : OCLCC_FORMAT_NONE;
}

void layer_device_default_options(cl_device_id device, bool only_checks,
                                  char options[DEFAULT_OPTIONS_CAPACITY]) {
    char *end = layer_append(options, only_checks ? "-O0" : "-O2");
    unsigned capability = layer_device_compute_capability(device);
    if (capability) sprintf(end, " --target=nvptx64 -march=sm_%u", capability);
}

bool layer_device_is_extended(cl_device_id device) {
    return layer_settings.extends_devices && layer_device_compute_capability(device);
}
