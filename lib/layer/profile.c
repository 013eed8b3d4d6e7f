#include "layer/profile.h"

#include <stdio.h>

#ifndef CL_DEVICE_SPIRV_EXTENSIONS_KHR
#define CL_DEVICE_SPIRV_EXTENSIONS_KHR 0x12BA
#endif

enum { HIGHEST_SPIRV_MINOR = 6 };

typedef struct {
    const char *extension, *implied;
} Implication;

// From the OpenCL SPIR-V Environment Specification. Few devices list SPIR-V's own names.
static const Implication implied_spirv_extensions[] = {
    {"cl_ext_float_atomics", "SPV_EXT_shader_atomic_float_add SPV_EXT_shader_atomic_float16_add "
                             "SPV_EXT_shader_atomic_float_min_max"},
    {"cl_intel_subgroups", "SPV_INTEL_subgroups"},
    {"cl_khr_expect_assume", "SPV_KHR_expect_assume"},
    {"cl_khr_extended_bit_ops", "SPV_KHR_bit_instructions"},
    {"cl_khr_integer_dot_product", "SPV_KHR_integer_dot_product"},
    {"cl_khr_kernel_clock", "SPV_KHR_shader_clock"},
    {"cl_khr_spirv_linkonce_odr", "SPV_KHR_linkonce_odr"},
    {"cl_khr_spirv_no_integer_wrap_decoration", "SPV_KHR_no_integer_wrap_decoration"},
    {"cl_khr_subgroup_rotate", "SPV_KHR_subgroup_rotate"},
    {"cl_khr_work_group_uniform_arithmetic", "SPV_KHR_uniform_group_instructions"},
};

// Devices before OpenCL 3.0 list no features.
static const Implication implied_features[] = {
    {"cl_khr_3d_image_writes", "__opencl_c_3d_image_writes"},
    {"cl_khr_fp64", "__opencl_c_fp64"},
    {"cl_khr_subgroups", "__opencl_c_subgroups"},
    {"cles_khr_int64", "__opencl_c_int64"},
};
static const char features_of_2_0[] =
    "__opencl_c_atomic_order_acq_rel __opencl_c_atomic_order_seq_cst "
    "__opencl_c_atomic_scope_all_devices __opencl_c_atomic_scope_device __opencl_c_device_enqueue "
    "__opencl_c_generic_address_space __opencl_c_pipes __opencl_c_program_scope_global_variables "
    "__opencl_c_work_group_collective_functions";

// A query's answer followed by a NUL, for the caller to free. It is empty if the device does not
// know the query, and NULL only if memory ran out. `size` may be NULL.
static void *device_info(cl_device_id device, cl_device_info name, size_t *size_out) {
    size_t size = 0;
    if (layer_driver->clGetDeviceInfo(device, name, 0, NULL, &size) != CL_SUCCESS) size = 0;
    void *value = calloc(size + 1, 1);
    if (!value || layer_driver->clGetDeviceInfo(device, name, size, value, NULL) != CL_SUCCESS)
        size = 0;
    if (size_out) *size_out = size;
    return value;
}

static cl_uint device_number(cl_device_id device, cl_device_info name) {
    cl_uint number = 0;
    layer_driver->clGetDeviceInfo(device, name, sizeof number, &number, NULL);
    return number;
}

static bool has_word(const char *list, const char *word) {
    size_t length = strlen(word);
    for (const char *found = list; found && (found = strstr(found, word)); found++)
        if ((found == list || found[-1] == ' ') && (found[length] == ' ' || !found[length]))
            return true;
    return false;
}

// Of a text such as "OpenCL C 1.2 vendor's words".
static unsigned device_version(cl_device_id device, cl_device_info name) {
    char *text = device_info(device, name, NULL);
    unsigned major = 1, minor = 0;
    if (text) sscanf(text, "%*[^0-9]%u.%u", &major, &minor);
    free(text);
    return major * 100 + minor * 10;
}

unsigned layer_device_opencl_version(cl_device_id device) {
    return device_version(device, CL_DEVICE_VERSION);
}

// The N of the highest SPIR-V 1.N that the device takes, or -1.
static int highest_spirv_minor(cl_device_id device) {
    char *versions = device_info(device, CL_DEVICE_IL_VERSION, NULL);
    int minor = HIGHEST_SPIRV_MINOR;
    for (char word[] = "SPIR-V_1.N"; minor >= 0; minor--) {
        word[strlen(word) - 1] = (char)('0' + minor);
        if (has_word(versions, word)) break;
    }
    free(versions);
    return minor;
}

bool layer_device_takes_spirv(cl_device_id device) { return highest_spirv_minor(device) >= 0; }

typedef struct {
    cl_device_id device;
    oclcc_compiler *compiler;
    unsigned version;
    bool is_embedded;
    char *extensions;
} Profile;

static void write_implied(FILE *list, const Profile *profile, const Implication *rows,
                          size_t count) {
    for (size_t i = 0; i < count; i++)
        if (has_word(profile->extensions, rows[i].extension)) fprintf(list, " %s", rows[i].implied);
}

// cl_ext_float_atomics tells of its features by queries of its own, and a device need not list
// them.
static void write_float_atomics(FILE *list, const Profile *profile) {
    enum { LOCAL_SHIFT = 16 };
    static const struct {
        unsigned width;
        cl_device_info query; // CL_DEVICE_*_FP_ATOMIC_CAPABILITIES_EXT
    } types[] = {{32, 0x4231}, {64, 0x4232}, {16, 0x4233}};
    static const char *const operations[] = {"load_store", "add", "min_max"}; // by bit
    if (!has_word(profile->extensions, "cl_ext_float_atomics")) return;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        cl_bitfield offered = 0;
        layer_driver->clGetDeviceInfo(profile->device, types[i].query, sizeof offered, &offered,
                                      NULL);
        // Only for half are loads and stores a feature.
        for (size_t bit = types[i].width == 16 ? 0 : 1; bit < COUNT_OF(operations); bit++) {
            if (offered >> bit & 1)
                fprintf(list, " __opencl_c_ext_fp%u_global_atomic_%s", types[i].width,
                        operations[bit]);
            if (offered >> (LOCAL_SHIFT + bit) & 1)
                fprintf(list, " __opencl_c_ext_fp%u_local_atomic_%s", types[i].width,
                        operations[bit]);
        }
    }
}

static bool write_features(FILE *list, const Profile *profile) {
    write_float_atomics(list, profile);
    if (profile->version >= 300) {
        size_t size;
        cl_name_version *names = device_info(profile->device, CL_DEVICE_OPENCL_C_FEATURES, &size);
        if (!names) return false;
        for (size_t i = 0; i < size / sizeof *names; i++) fprintf(list, " %s", names[i].name);
        free(names);
        return true;
    }
    write_implied(list, profile, implied_features, COUNT_OF(implied_features));
    if (!profile->is_embedded) fputs(" __opencl_c_int64", list);
    if (profile->version >= 200) fprintf(list, " %s", features_of_2_0);
    if (device_number(profile->device, CL_DEVICE_IMAGE_SUPPORT)) {
        fputs(" __opencl_c_images", list);
        if (profile->version >= 200) fputs(" __opencl_c_read_write_images", list);
    }
    return true;
}

static bool write_spirv_extensions(FILE *list, const Profile *profile) {
    write_implied(list, profile, implied_spirv_extensions, COUNT_OF(implied_spirv_extensions));
    if (profile->version < 310 && !has_word(profile->extensions, "cl_khr_spirv_queries"))
        return true;
    size_t size;
    const char **names = device_info(profile->device, CL_DEVICE_SPIRV_EXTENSIONS_KHR, &size);
    if (!names) return false;
    for (size_t i = 0; i < size / sizeof *names; i++) fprintf(list, " %s", names[i]);
    free(names);
    return true;
}

// Passes the names that `write` lists to `set`.
static bool set_names(const Profile *profile, bool (*write)(FILE *list, const Profile *profile),
                      oclcc_status (*set)(oclcc_compiler *compiler, const char *names)) {
    char *names = NULL;
    size_t size;
    FILE *list = open_memstream(&names, &size);
    if (!list) return false;
    bool is_complete = write(list, profile) && !ferror(list);
    if (fclose(list) != 0) is_complete = false;
    if (is_complete) set(profile->compiler, names);
    free(names);
    return is_complete;
}

static bool set_language_versions(const Profile *profile) {
    static const unsigned known[] = {100, 110, 120, 200, 300, 310};
    size_t size, count = 0;
    cl_name_version *listed = device_info(profile->device, CL_DEVICE_OPENCL_C_ALL_VERSIONS, &size);
    if (!listed) return false;
    unsigned highest = device_version(profile->device, CL_DEVICE_OPENCL_C_VERSION);
    unsigned versions[COUNT_OF(known)];
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        // From 3.0 on, a version no longer includes 2.0.
        bool is_offered = known[i] == highest || (known[i] < highest && known[i] <= 120);
        for (size_t j = 0; j < size / sizeof *listed; j++) {
            cl_version version = listed[j].version;
            if (CL_VERSION_MAJOR(version) * 100 + CL_VERSION_MINOR(version) * 10 == known[i])
                is_offered = true;
        }
        if (is_offered) versions[count++] = known[i];
    }
    free(listed);
    oclcc_compiler_set_language_versions(profile->compiler, versions, count);
    return true;
}

// The setters' statuses need no check: a failure sticks, and the build reports it.
static bool describe(const Profile *profile) {
    oclcc_compiler *compiler = profile->compiler;
    cl_device_id device = profile->device;
    // A driver would also set OCLCC_NO_CORRECTLY_ROUNDED_DIVIDE_SQRT where it applies. The layer
    // passes that option on instead, since some drivers take it without listing it.
    oclcc_compiler_set_flags(compiler, OCLCC_CONFORMANT |
                                           (profile->is_embedded ? OCLCC_EMBEDDED_PROFILE : 0));
    oclcc_compiler_set_address_bits(compiler, device_number(device, CL_DEVICE_ADDRESS_BITS));
    oclcc_compiler_set_opencl_version(compiler, profile->version);
    oclcc_compiler_set_spirv_version(compiler, 1, (unsigned)highest_spirv_minor(device));
    oclcc_compiler_set_extensions(compiler, profile->extensions);
    return set_language_versions(profile) &&
           set_names(profile, write_features, oclcc_compiler_set_features) &&
           set_names(profile, write_spirv_extensions, oclcc_compiler_set_spirv_extensions);
}

oclcc_compiler *layer_device_create_compiler(cl_device_id device) {
    char *kind = device_info(device, CL_DEVICE_PROFILE, NULL);
    Profile profile = {.device = device,
                       .compiler = oclcc_compiler_create(NULL),
                       .version = layer_device_opencl_version(device),
                       .is_embedded = has_word(kind, "EMBEDDED_PROFILE"),
                       .extensions = device_info(device, CL_DEVICE_EXTENSIONS, NULL)};
    if (!kind || !profile.compiler || !profile.extensions || !describe(&profile)) {
        oclcc_compiler_destroy(profile.compiler);
        profile.compiler = NULL;
    }
    free(kind);
    free(profile.extensions);
    return profile.compiler;
}
