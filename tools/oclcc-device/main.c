// Lists the installed devices, or prints one's profile as a device file. The layer's code works the
// profile out, so that an offline build sees what a build through the layer would.
#include "device_file.h"
#include "layer/device.h"
#include "layer/profile.h"
#include "system/library.h"
#include "tool.h"

#include <ctype.h>
#include <stdio.h>

const char tool_name[] = DEVICE_PROGRAM;

static const char usage[] =
    "Usage: oclcc-device [NUMBER | PART-OF-NAME]\n\n"
    "Lists the OpenCL devices, or prints one's profile for 'oclcc --device-file'.\n";

typedef struct {
    cl_device_id *ids;
    Words names; // each with its platform's
} Devices;

// The loader is found at run time, so that building oclcc needs only the headers.
static void load_opencl(void) {
    static cl_icd_dispatch loader;
    const char *problem, *name = SYSTEM_IS_WINDOWS ? "OpenCL.dll" : "libOpenCL.so.1";
    void *library = system_library_open(name, &problem);
    if (!library) fail(EXIT_ERROR, "cannot load %s: %s", name, problem);
#define LOAD(function)                                                                             \
    memcpy(&loader.function, &(const void *){system_library_symbol(library, #function)},           \
           sizeof loader.function)
    LOAD(clGetPlatformIDs);
    LOAD(clGetPlatformInfo);
    LOAD(clGetDeviceIDs);
    LOAD(clGetDeviceInfo);
    layer_driver = &loader;
}

static const char *full_name(cl_platform_id platform, cl_device_id device) {
    char platform_name[256] = "", name[256] = "";
    layer_driver->clGetPlatformInfo(platform, CL_PLATFORM_NAME, sizeof name - 1, platform_name,
                                    NULL);
    layer_driver->clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name - 1, name, NULL);
    return format_text("%s: %s", platform_name, name);
}

static Devices find_devices(void) {
    cl_uint platform_count = 0;
    if (layer_driver->clGetPlatformIDs(0, NULL, &platform_count)) platform_count = 0;
    cl_platform_id *platforms = reallocate(NULL, (platform_count + 1) * sizeof(cl_platform_id));
    layer_driver->clGetPlatformIDs(platform_count, platforms, NULL);
    Devices devices = {0};
    for (cl_uint i = 0; i < platform_count; i++) {
        cl_uint count;
        if (layer_driver->clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 0, NULL, &count))
            continue;
        size_t first = devices.names.count;
        devices.ids = reallocate(devices.ids, (first + count + 1) * sizeof(cl_device_id));
        layer_driver->clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, count, devices.ids + first,
                                     NULL);
        for (size_t j = first; j < first + count; j++)
            words_add(&devices.names, full_name(platforms[i], devices.ids[j]));
    }
    free(platforms);
    if (!devices.names.count) fail(EXIT_ERROR, "no OpenCL device is installed");
    return devices;
}

static void print_list(const Devices *devices) {
    for (size_t i = 0; i < devices->names.count; i++) {
        unsigned capability = layer_device_compute_capability(devices->ids[i]);
        int minor = layer_device_spirv_minor(devices->ids[i]);
        printf("%zu  %s (%s)\n", i, devices->names.items[i],
               capability   ? format_text("PTX for sm_%u", capability)
               : minor >= 0 ? format_text("SPIR-V 1.%d", minor)
                            : "takes neither SPIR-V nor PTX");
    }
}

static const char *lower_case(const char *text) {
    char *copy = format_text("%s", text);
    for (char *c = copy; *c; c++) *c = (char)tolower((unsigned char)*c);
    return copy;
}

// Devices with the same name count as one, and a whole name wins over a part.
static size_t choose(const Words *names, const char *wanted) {
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(wanted, format_text("%zu", i)) == 0 || strcmp(wanted, names->items[i]) == 0)
            return i;
    size_t chosen = names->count;
    bool is_list_number = wanted[0] && !wanted[1] && isdigit((unsigned char)wanted[0]);
    for (size_t i = 0; i < names->count && !is_list_number; i++) {
        if (!strstr(lower_case(names->items[i]), lower_case(wanted))) continue;
        if (chosen == names->count) chosen = i;
        if (strcmp(names->items[chosen], names->items[i]) != 0)
            fail(EXIT_USAGE, "'%s' matches both '%s' and '%s'", wanted, names->items[chosen],
                 names->items[i]);
    }
    if (chosen == names->count)
        fail(EXIT_USAGE, "no device matches '%s'; 'oclcc-device' lists them", wanted);
    return chosen;
}

static void print_line(DeviceKey key, const char *value) {
    printf("%s=\"%s\"\n", device_key_name(key), value + (*value == ' '));
}

// A driver may tell of one name in several ways.
static void print_names(DeviceKey key, char *names) {
    const char *list = "";
    for (const char *name = strtok(names, " "); name; name = strtok(NULL, " "))
        if (!strstr(format_text("%s ", list), format_text(" %s ", name)))
            list = format_text("%s %s", list, name);
    print_line(key, list);
}

static const char *spell_version(unsigned version) {
    return format_text("%u.%u", version / 100, version / 10 % 10);
}

static void print_profile(cl_device_id device, const char *name) {
    DeviceDescription description;
    if (!layer_profile_describe(device, false, &description)) fail(EXIT_ERROR, "out of memory");
    const char *versions = "";
    for (size_t i = 0; i < description.language_version_count; i++)
        versions = format_text("%s %s", versions, spell_version(description.language_versions[i]));
    unsigned capability = layer_device_compute_capability(device);

    printf("# A device's profile, for oclcc --device-file.\n");
    print_line(DEVICE_NAME, name);
    print_line(DEVICE_VERSION, format_text("OpenCL %s", spell_version(description.version)));
    print_line(DEVICE_PROFILE, description.is_embedded ? "EMBEDDED_PROFILE" : "FULL_PROFILE");
    print_line(DEVICE_ADDRESS_BITS, format_text("%u", description.address_bits));
    print_line(DEVICE_LANGUAGE_VERSIONS, versions);
    print_names(DEVICE_EXTENSIONS, description.extensions);
    print_names(DEVICE_FEATURES, description.features);
    if (capability) print_line(DEVICE_COMPUTE_CAPABILITY, spell_version(capability * 10));
    if (description.spirv_minor >= 0) {
        print_line(DEVICE_IL_VERSION, format_text("SPIR-V_1.%d", description.spirv_minor));
        print_names(DEVICE_SPIRV_EXTENSION_NAMES, description.spirv_extensions);
    }
}

int main(int argc, char **argv) {
    const char *word = argc > 1 ? argv[1] : "";
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        printf("%s", usage);
    } else if (strcmp(word, "--version") == 0) {
        printf("oclcc-device version %s\n", oclcc_version_string());
    } else if (argc > 2 || *word == '-') {
        fail(EXIT_USAGE, "expected one device's number or name; see 'oclcc-device --help'");
    } else {
        load_opencl();
        Devices devices = find_devices();
        if (argc > 1) {
            size_t chosen = choose(&devices.names, word);
            print_profile(devices.ids[chosen], devices.names.items[chosen]);
        } else {
            print_list(&devices);
        }
    }
    if (fflush(stdout) || ferror(stdout)) fail(EXIT_ERROR, "cannot write to standard output");
    return EXIT_SUCCESS;
}
