// clGetDeviceInfo. With oclcc's PTX, a device can do more than its driver
// says, and these answers let an unmodified application find that out.
#include "layer/device.h"
#include "layer/profile.h"
#include "layer/settings.h"
#include "layer/text.h"
#include "system/lock.h"

// The extensions and features that oclcc provides in PTX, each followed by a space.
static char provided[4096];

// They are among the macros that the target predefines.
static void find_provided(void) {
    oclcc_compiler *compiler = oclcc_compiler_create(NULL);
    oclcc_job *job = oclcc_job_create(compiler);
    oclcc_job_add_source(job, "empty.cl", "", 0);
    oclcc_job_add_options(job, "--target=nvptx64 -cl-std=CL3.0 -E -dM");
    oclcc_result *result;
    oclcc_build(job, &result);
    char name[CL_NAME_VERSION_MAX_NAME_SIZE], *end = provided;
    for (const char *line = oclcc_result_data(result); line; line = strchr(line + 1, '\n')) {
        if (sscanf(line, " #define %63s", name) != 1) break;
        if (oclcc_extension_is_known(name) && end + strlen(name) + 1 < provided + sizeof provided)
            end = layer_append(layer_append(end, name), " ");
    }
    oclcc_result_destroy(result);
    oclcc_job_destroy(job);
    oclcc_compiler_destroy(compiler);
}

static const char *provided_names(void) {
    static SystemOnce once;
    system_once(&once, find_provided);
    return provided;
}

static bool is_provided(const char *name) { return layer_has_word(provided_names(), name); }

// Takes the next provided feature, or the next extension, from *names.
static bool next_name(const char **names, bool is_feature, char *name) {
    for (int length; sscanf(*names, "%63s%n", name, &length) == 1;) {
        *names += length;
        if ((*name == '_') == is_feature) return true;
    }
    return false;
}

static cl_int answer_extensions(cl_device_id device, Query query) {
    char *own =
        layer_device_info(layer_driver->clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS, NULL);
    SystemText text = {0};
    if (own && system_text_open(&text)) {
        fputs(own, text.file);
        char name[CL_NAME_VERSION_MAX_NAME_SIZE];
        for (const char *names = provided_names(); next_name(&names, false, name);)
            if (!layer_has_word(own, name)) fprintf(text.file, " %s", name);
    }
    char *all = system_text_close(&text);
    cl_int status = all ? answer_text(query, all) : CL_OUT_OF_HOST_MEMORY;
    free(all);
    free(own);
    return status;
}

static cl_int answer_versioned_names(cl_device_id device, cl_device_info which, Query query) {
    bool is_feature = which == CL_DEVICE_OPENCL_C_FEATURES;
    size_t size;
    cl_name_version *own = layer_device_info(layer_driver->clGetDeviceInfo, device, which, &size);
    SystemText list = {0};
    if (own && system_text_open(&list)) {
        size_t count = size / sizeof *own;
        fwrite(own, sizeof *own, count, list.file);
        cl_name_version added = {.version = CL_MAKE_VERSION(is_feature ? 3 : 1, 0, 0)};
        for (const char *names = provided_names(); next_name(&names, is_feature, added.name);) {
            size_t i = 0;
            while (i < count && strcmp(own[i].name, added.name) != 0) i++;
            if (i == count) fwrite(&added, sizeof added, 1, list.file);
        }
    }
    char *all = system_text_close(&list);
    cl_int status = all ? answer(query, all, list.size) : CL_OUT_OF_HOST_MEMORY;
    free(all);
    free(own);
    return status;
}

static bool answer_capabilities(cl_device_info name, Query query, cl_int *status) {
    bool is_known = false;
    cl_bitfield bits = 0;
    const Capability *row;
    for (size_t i = 0; (row = layer_capability_at(i)); i++) {
        if (row->query != name) continue;
        is_known = true;
        if (is_provided(row->feature)) bits |= row->bit;
    }
    if (is_known) *status = ANSWER(query, cl_bitfield, bits);
    return is_known;
}

static size_t most_work_items(cl_device_id device) {
    size_t size = 0;
    layer_driver->clGetDeviceInfo(device, CL_DEVICE_MAX_WORK_GROUP_SIZE, sizeof size, &size, NULL);
    return size;
}

static cl_int answer_extended(cl_device_id device, cl_device_info name, Query query) {
    enum {
        ORDERS = CL_DEVICE_ATOMIC_ORDER_RELAXED | CL_DEVICE_ATOMIC_ORDER_ACQ_REL |
                 CL_DEVICE_ATOMIC_ORDER_SEQ_CST,
        SCOPES = CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP | CL_DEVICE_ATOMIC_SCOPE_DEVICE |
                 CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES,
        HALF_ARITHMETIC = CL_FP_DENORM | CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST | CL_FP_FMA,
        // A program's variables are ordinary global memory, so any generous size is true.
        GLOBAL_VARIABLE_SIZE = 64 << 20,
    };
    switch (name) {
    case CL_DEVICE_EXTENSIONS: return answer_extensions(device, query);
    case CL_DEVICE_EXTENSIONS_WITH_VERSION:
    case CL_DEVICE_OPENCL_C_FEATURES: return answer_versioned_names(device, name, query);
    case CL_DEVICE_MAX_NUM_SUB_GROUPS:
        return ANSWER(query, cl_uint, (cl_uint)(most_work_items(device) / PTX_SUB_GROUP_SIZE));
    case CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS:
    case CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT:
    case CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT: return ANSWER(query, cl_bool, CL_TRUE);
    case CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES: return ANSWER(query, cl_bitfield, ORDERS | SCOPES);
    case CL_DEVICE_ATOMIC_FENCE_CAPABILITIES:
        return ANSWER(query, cl_bitfield, ORDERS | SCOPES | CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM);
    case CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE:
    case CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE:
        return ANSWER(query, size_t, GLOBAL_VARIABLE_SIZE);
    case CL_DEVICE_HALF_FP_CONFIG: return ANSWER(query, cl_device_fp_config, HALF_ARITHMETIC);
    case CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF:
    case CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF: return ANSWER(query, cl_uint, 1);
    default: break;
    }
    cl_int status;
    if (answer_capabilities(name, query, &status)) return status;
    return layer_driver->clGetDeviceInfo(device, name, query.capacity, query.value, query.size);
}

// Applications that cache binaries file them under the driver's version. With another version, one
// that has run-time checks is kept apart, and the usual one cannot stand in for it.
static cl_int answer_checked_version(cl_device_id device, Query query) {
    char *own = layer_device_info(layer_driver->clGetDeviceInfo, device, CL_DRIVER_VERSION, NULL);
    char *version =
        own ? system_format("%s oclcc-checks-%u", own, layer_settings.sanitizers) : NULL;
    cl_int status = version ? answer_text(query, version) : CL_OUT_OF_HOST_MEMORY;
    free(version);
    free(own);
    return status;
}

cl_int layer_get_device_info(cl_device_id device, cl_device_info name, size_t capacity, void *value,
                             size_t *size) {
    Query query = {capacity, value, size};
    if (name == CL_DRIVER_VERSION && layer_settings.sanitizers && layer_device_format(device))
        return answer_checked_version(device, query);
    if (layer_device_is_extended(device)) return answer_extended(device, name, query);
    return layer_driver->clGetDeviceInfo(device, name, capacity, value, size);
}
