#include "layer/profile.h"

#include "layer/device.h"
#include "layer/text.h"

// Older headers lack these queries.
enum {
    DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES = 0x1073,
    DEVICE_KERNEL_CLOCK_CAPABILITIES = 0x1076,
    DEVICE_SPIRV_INSTRUCTION_SETS = 0x12B9,
    DEVICE_SPIRV_EXTENSIONS = 0x12BA,
    DEVICE_FP32_ATOMIC_CAPABILITIES = 0x4231,
    DEVICE_FP64_ATOMIC_CAPABILITIES = 0x4232,
    DEVICE_FP16_ATOMIC_CAPABILITIES = 0x4233,
};

#define FLOAT_ATOMIC(width, bit, name)                                                             \
    {                                                                                              \
        "cl_ext_float_atomics", DEVICE_FP##width##_ATOMIC_CAPABILITIES, bit,                       \
            "__opencl_c_ext_fp" #width "_" name                                                    \
    }
#define FLOAT_ATOMICS(width, bit, operation)                                                       \
    FLOAT_ATOMIC(width, bit, "global_atomic_" operation),                                          \
        FLOAT_ATOMIC(width, (bit) << 16, "local_atomic_" operation)

static const Capability capabilities[] = {
    FLOAT_ATOMICS(16, 1, "load_store"),
    FLOAT_ATOMICS(16, 2, "add"),
    FLOAT_ATOMICS(16, 4, "min_max"),
    FLOAT_ATOMICS(32, 2, "add"),
    FLOAT_ATOMICS(32, 4, "min_max"),
    FLOAT_ATOMICS(64, 2, "add"),
    FLOAT_ATOMICS(64, 4, "min_max"),
    {"cl_khr_integer_dot_product", DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES, 1,
     "__opencl_c_integer_dot_product_input_4x8bit_packed"},
    {"cl_khr_integer_dot_product", DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES, 2,
     "__opencl_c_integer_dot_product_input_4x8bit"},
    {"cl_khr_kernel_clock", DEVICE_KERNEL_CLOCK_CAPABILITIES, 1,
     "__opencl_c_kernel_clock_scope_device"},
    {"cl_khr_kernel_clock", DEVICE_KERNEL_CLOCK_CAPABILITIES, 2,
     "__opencl_c_kernel_clock_scope_work_group"},
    {"cl_khr_kernel_clock", DEVICE_KERNEL_CLOCK_CAPABILITIES, 4,
     "__opencl_c_kernel_clock_scope_sub_group"},
};

const Capability *layer_capability_at(size_t index) {
    return index < COUNT_OF(capabilities) ? &capabilities[index] : NULL;
}

// A kernel takes an extension's macro as a promise of its built-ins. So an extension that oclcc
// does not know keeps its macro only if it is one of these, which add none.
static const char *const extensions_without_builtins[] = {
    "cl_amd_device_attribute_query",
    "cl_amd_printf",
    "cl_arm_non_uniform_work_group_size",
    "cl_arm_printf",
    "cl_*_command_buffer*",
    "cl_ext_buffer_device_address",
    "cl_ext_device_fission",
    "cl_intel_device_*_query",
    "cl_intel_printf",
    "cl_intel_spirv_subgroups",
    "cl_intel_unified_shared_memory",
    "cl_khr_create_command_queue",
    "cl_khr_device_uuid",
    "cl_khr_extended_versioning",
    "cl_khr_external_*",
    "cl_khr_*gl_event",
    "cl_khr_gl_sharing",
    "cl_khr_icd",
    "cl_khr_il_program",
    "cl_khr_image2d_from_buffer",
    "cl_khr_pci_bus_info",
    "cl_khr_*_hints",
    "cl_khr_semaphore",
    "cl_khr_spir",
    "cl_khr_spirv_*",
    "cl_khr_suggested_local_work_size",
    "cl_nv_compiler_options",
    "cl_nv_device_attribute_query",
    "cl_nv_pragma_unroll",
};

// The built-ins of these need the instructions that came with SPIR-V 1.3.
static const char *const extensions_of_spirv_1_3[] = {
    "cl_khr_subgroup_ballot", "cl_khr_subgroup_clustered_reduce", "cl_khr_subgroup_non_uniform_*",
    "cl_khr_subgroup_rotate", "cl_khr_subgroup_shuffle*",
};

// SPIR-V has no form for the built-ins of these.
static const char extensions_without_spirv[] =
    "cl_khr_async_work_group_copy_fence cl_khr_extended_async_copies";

// Devices before OpenCL 3.0 list no features.
static const struct {
    const char *extension, *feature;
} implied_features[] = {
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

typedef struct {
    cl_device_id device;
    unsigned version;
    unsigned compute_capability; // 0 unless the device gets PTX
    int spirv_minor;             // -1 unless the device gets SPIR-V
    bool is_embedded;
    char *extensions;
} Profile;

// What the application would be told.
static void *device_info(cl_device_id device, cl_device_info name, size_t *size) {
    return layer_device_info(layer_get_device_info, device, name, size);
}

static bool matches_any(const char *const *patterns, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (layer_matches(patterns[i], name)) return true;
    return false;
}

static bool is_usable(const Profile *profile, const char *name) {
    if (!profile->compute_capability && layer_has_word(extensions_without_spirv, name))
        return false;
    if (!oclcc_extension_is_known(name))
        return matches_any(extensions_without_builtins, COUNT_OF(extensions_without_builtins),
                           name);
    return profile->spirv_minor < 0 || profile->spirv_minor >= 3 ||
           !matches_any(extensions_of_spirv_1_3, COUNT_OF(extensions_of_spirv_1_3), name);
}

// The names that one of cl_khr_spirv_queries' queries lists, for the caller to free.
static const char **spirv_names(const Profile *profile, cl_device_info query, size_t *count) {
    size_t size = 0;
    bool has_query =
        profile->version >= 310 || layer_has_word(profile->extensions, "cl_khr_spirv_queries");
    const char **names =
        has_query ? device_info(profile->device, query, &size) : calloc(1, sizeof *names);
    *count = size / sizeof *names;
    return names;
}

static bool write_extensions(FILE *list, const Profile *profile) {
    char name[CL_NAME_VERSION_MAX_NAME_SIZE];
    int length;
    for (const char *rest = profile->extensions; sscanf(rest, "%63s%n", name, &length) == 1;
         rest += length)
        if (is_usable(profile, name)) fprintf(list, " %s", name);

    // Only this extension lets -g use OpenCL.DebugInfo.100.
    size_t count;
    const char **sets = spirv_names(profile, DEVICE_SPIRV_INSTRUCTION_SETS, &count);
    if (!sets) return false;
    for (size_t i = 0; i < count; i++)
        if (strcmp(sets[i], "OpenCL.DebugInfo.100") == 0)
            fputs(" cl_khr_spirv_extended_debug_info", list);
    free(sets);
    return true;
}

static void write_capabilities(FILE *list, const Profile *profile) {
    for (size_t i = 0; i < COUNT_OF(capabilities); i++) {
        const Capability *row = &capabilities[i];
        cl_bitfield offered = 0;
        if (layer_has_word(profile->extensions, row->extension))
            layer_get_device_info(profile->device, row->query, sizeof offered, &offered, NULL);
        if (offered & row->bit) fprintf(list, " %s", row->feature);
    }
}

static bool write_features(FILE *list, const Profile *profile) {
    write_capabilities(list, profile);
    if (profile->version >= 300 || profile->compute_capability) {
        size_t size;
        cl_name_version *names = device_info(profile->device, CL_DEVICE_OPENCL_C_FEATURES, &size);
        if (!names) return false;
        for (size_t i = 0; i < size / sizeof *names; i++)
            if (is_usable(profile, names[i].name)) fprintf(list, " %s", names[i].name);
        free(names);
    }
    if (profile->version >= 300) return true;
    for (size_t i = 0; i < COUNT_OF(implied_features); i++)
        if (layer_has_word(profile->extensions, implied_features[i].extension))
            fprintf(list, " %s", implied_features[i].feature);
    if (!profile->is_embedded) fputs(" __opencl_c_int64", list);
    if (profile->version >= 200) fprintf(list, " %s", features_of_2_0);
    if (layer_device_number(profile->device, CL_DEVICE_IMAGE_SUPPORT)) {
        fputs(" __opencl_c_images", list);
        if (profile->version >= 200) fputs(" __opencl_c_read_write_images", list);
    }
    return true;
}

// Few devices list SPIR-V's own names, but an OpenCL extension implies those that it needs.
static bool write_spirv_extensions(FILE *list, const Profile *profile) {
    const oclcc_spirv_extension *row;
    for (size_t i = 0; (row = oclcc_spirv_extension_at(i)); i++)
        if (row->opencl_extension && layer_has_word(profile->extensions, row->opencl_extension))
            fprintf(list, " %s", row->name);
    size_t count;
    const char **names = spirv_names(profile, DEVICE_SPIRV_EXTENSIONS, &count);
    if (!names) return false;
    for (size_t i = 0; i < count; i++) fprintf(list, " %s", names[i]);
    free(names);
    return true;
}

// The words that `write` lists, or NULL if memory ran out.
static char *list_words(const Profile *profile, bool (*write)(FILE *list, const Profile *profile)) {
    SystemText text;
    bool is_complete = system_text_open(&text) && write(text.file, profile);
    char *words = system_text_close(&text);
    if (is_complete) return words;
    free(words);
    return NULL;
}

static bool list_language_versions(const Profile *profile, DeviceDescription *description) {
    static const unsigned known[MOST_LANGUAGE_VERSIONS] = {100, 110, 120, 200, 300, 310};
    size_t size;
    cl_name_version *listed = device_info(profile->device, CL_DEVICE_OPENCL_C_ALL_VERSIONS, &size);
    if (!listed) return false;
    unsigned highest = layer_device_version(profile->device, CL_DEVICE_OPENCL_C_VERSION);
    // NVIDIA's compiler takes -cl-std=CL2.0 without listing it, and applications rely on that.
    bool takes_2_0 = layer_device_compute_capability(profile->device);
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        // From 3.0 on, a version no longer includes 2.0.
        bool is_offered = known[i] == highest || (known[i] < highest && known[i] <= 120) ||
                          (known[i] == 200 && takes_2_0);
        for (size_t j = 0; j < size / sizeof *listed; j++) {
            cl_version version = listed[j].version;
            if (CL_VERSION_MAJOR(version) * 100 + CL_VERSION_MINOR(version) * 10 == known[i])
                is_offered = true;
        }
        if (is_offered)
            description->language_versions[description->language_version_count++] = known[i];
    }
    free(listed);
    return true;
}

bool layer_profile_describe(cl_device_id device, bool only_checks, DeviceDescription *description) {
    char *kind = device_info(device, CL_DEVICE_PROFILE, NULL);
    Profile profile = {.device = device,
                       .version = layer_device_version(device, CL_DEVICE_VERSION),
                       .compute_capability = layer_device_compute_capability(device),
                       .is_embedded = layer_has_word(kind, "EMBEDDED_PROFILE"),
                       .extensions = device_info(device, CL_DEVICE_EXTENSIONS, NULL)};
    profile.spirv_minor =
        only_checks || profile.compute_capability ? -1 : layer_device_spirv_minor(device);
    *description =
        (DeviceDescription){.version = profile.version,
                            .address_bits = layer_device_number(device, CL_DEVICE_ADDRESS_BITS),
                            .spirv_minor = profile.spirv_minor,
                            .is_embedded = profile.is_embedded};
    if (kind && profile.extensions && list_language_versions(&profile, description)) {
        description->extensions = list_words(&profile, write_extensions);
        description->features = list_words(&profile, write_features);
        if (profile.spirv_minor >= 0)
            description->spirv_extensions = list_words(&profile, write_spirv_extensions);
    }
    free(kind);
    free(profile.extensions);
    return description->extensions && description->features &&
           (description->spirv_extensions || profile.spirv_minor < 0);
}

// The setters' statuses need no check: a failure sticks, and the build reports it.
static oclcc_compiler *create_compiler(const DeviceDescription *description, unsigned use) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    // A driver would also set OCLCC_NO_CORRECTLY_ROUNDED_DIVIDE_SQRT where it applies. The layer
    // passes that option on instead, since some drivers take it without listing it.
    oclcc_compiler_set_flags(compiler, OCLCC_CONFORMANT |
                                           (description->is_embedded ? OCLCC_EMBEDDED_PROFILE : 0) |
                                           (use & USE_NO_FILES ? OCLCC_NO_FILE_SYSTEM : 0));
    oclcc_compiler_set_address_bits(compiler, description->address_bits);
    oclcc_compiler_set_opencl_version(compiler, description->version);
    oclcc_compiler_set_language_versions(compiler, description->language_versions,
                                         description->language_version_count);
    oclcc_compiler_set_extensions(compiler, description->extensions);
    oclcc_compiler_set_features(compiler, description->features);
    if (description->spirv_minor >= 0) {
        oclcc_compiler_set_spirv_version(compiler, 1, (unsigned)description->spirv_minor);
        oclcc_compiler_set_spirv_extensions(compiler, description->spirv_extensions);
    }
    return compiler;
}

oclcc_compiler *layer_profile_create_compiler(cl_device_id device, unsigned use) {
    bool only_checks = use & USE_ONLY_CHECKS;
    DeviceDescription description;
    oclcc_compiler *compiler = layer_profile_describe(device, only_checks, &description)
                                   ? create_compiler(&description, use)
                                   : NULL;
    char options[DEFAULT_OPTIONS_CAPACITY];
    layer_device_default_options(device, only_checks, options);
    oclcc_compiler_set_options(compiler, options);
    free(description.extensions);
    free(description.features);
    free(description.spirv_extensions);
    return compiler;
}
