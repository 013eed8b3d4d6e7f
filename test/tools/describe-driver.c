// Prints three lines on the first device that takes SPIR-V or PTX: its name; its highest SPIR-V
// version, or "PTX"; and its driver's name with its extensions and features. Fails if there is
// none.
#include "tools/host.h"

#include <stdio.h>
#include <string.h>

static const char *device_text(cl_device_id device, cl_device_info name) {
    static char text[1 << 16];
    CHECK_CL(clGetDeviceInfo(device, name, sizeof text, text, NULL));
    return text;
}

// For DRIVER-FAULT and UNSUPPORTED.
static const char *driver_name(cl_device_id device) {
    if (host_takes_ptx(device)) return "nvidia";
    if (strstr(device_text(device, CL_DEVICE_VERSION), "PoCL")) return "pocl";
    return strstr(device_text(device, CL_DEVICE_VENDOR), "Intel") ? "intel" : "other-driver";
}

static void print_features(cl_device_id device) {
    static cl_name_version features[256];
    size_t size = 0;
    if (clGetDeviceInfo(device, CL_DEVICE_OPENCL_C_FEATURES, sizeof features, features, &size))
        return; // before OpenCL 3.0
    for (size_t i = 0; i < size / sizeof *features; i++) printf(" %s", features[i].name);
    cl_bool non_uniform = CL_FALSE;
    clGetDeviceInfo(device, CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, sizeof non_uniform,
                    &non_uniform, NULL);
    if (non_uniform) printf(" non-uniform-work-groups");
}

int main(void) {
    cl_device_id device = host_find_device();
    if (!device) return 1;
    printf("%s, ", device_text(device, CL_DEVICE_NAME));
    puts(device_text(device, CL_DEVICE_VERSION));

    const char *versions = device_text(device, CL_DEVICE_IL_VERSION);
    char highest[] = "SPIR-V_1.6";
    char *minor = strchr(highest, '.') + 1;
    while (*minor > '0' && !strstr(versions, highest)) --*minor;
    puts(host_takes_ptx(device) ? "PTX" : strchr(highest, '1'));

    printf("%s ", driver_name(device));
    printf("%s", device_text(device, CL_DEVICE_EXTENSIONS));
    print_features(device);
    putchar('\n');
    return 0;
}
