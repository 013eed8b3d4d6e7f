#include "layer/options.h"

#include "layer/device.h"
#include "layer/text.h"

// A row's place is its bit.
static const struct {
    const char *name;
    bool is_demand;
} stored_options[] = {
    {"-cl-denorms-are-zero", false},
    {"-cl-fast-relaxed-math", false},
    {"-cl-finite-math-only", false},
    {"-cl-mad-enable", false},
    {"-cl-no-signed-zeros", false},
    {"-cl-no-subgroup-ifp", false},
    {"-cl-uniform-work-group-size", false},
    {"-cl-unsafe-math-optimizations", false},
    {"-cl-fp32-correctly-rounded-divide-sqrt", true},
    {"-cl-opt-disable", true},
    {"-cl-std=CL2.0", true},
    {"-cl-std=CL3.0", true},
    {"-cl-std=CL3.1", true},
};

OptionBits layer_options_demands(OptionBits bits) {
    for (size_t i = 0; i < COUNT_OF(stored_options); i++)
        if (!stored_options[i].is_demand) bits &= ~(1U << i);
    return bits;
}

oclcc_status layer_options_check(const oclcc_compiler *compiler, const char *options,
                                 oclcc_result **result) {
    oclcc_job *job = oclcc_job_create(compiler);
    oclcc_job_add_application_options(job, options);
    oclcc_status status = oclcc_check_options(job, result);
    oclcc_job_destroy(job);
    return status;
}

char *layer_options_join(const char *first, const char *second) {
    return system_format("%s%s%s", first, *first && *second ? " " : "", second);
}

static bool needs_uniform_work_groups(const oclcc_result *result) {
    const oclcc_kernel *kernel;
    for (size_t i = 0; (kernel = oclcc_result_kernel_at(result, i)); i++)
        if (!kernel->needs_uniform_work_groups) return false;
    return true;
}

// Replaces *options, which stays NULL once memory has run out.
static void add(char **options, const char *words) {
    char *longer = *options ? layer_options_join(*options, words) : NULL;
    free(*options);
    *options = longer;
}

// The specification has drivers ignore -cl-std for SPIR-V, but some allow non-uniform work-groups
// only if they see 2.0 or later. Another accepts a non-uniform launch that the source rules out,
// and then runs it as uniform.
static void add_work_group_rule(char **options, const oclcc_result *result, unsigned version) {
    if (!*options || version < 200 || !oclcc_result_kernel_count(result)) return;
    if (!needs_uniform_work_groups(result)) {
        if (!strstr(*options, "-cl-std="))
            add(options, version < 300 ? "-cl-std=CL2.0" : "-cl-std=CL3.0");
    } else if (!strstr(*options, "-cl-uniform-work-group-size")) {
        add(options, "-cl-uniform-work-group-size");
    }
}

char *layer_options_for_driver(cl_device_id device, const oclcc_result *result, OptionBits bits,
                               const oclcc_result *added) {
    char *options = strdup("");
    // In PTX, the instructions say it all.
    if (oclcc_result_format(result) != OCLCC_FORMAT_SPIRV) return options;
    for (size_t i = 0; i < COUNT_OF(stored_options); i++)
        if (bits >> i & 1) add(&options, stored_options[i].name);
    add(&options, oclcc_result_backend_options(result));
    add(&options, oclcc_result_backend_options(added));
    add_work_group_rule(&options, result, layer_device_version(device, CL_DEVICE_VERSION));
    return options;
}
