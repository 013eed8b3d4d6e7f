#include "result/result.h"

typedef enum { RELAXES, DEMANDS } SwitchKind;

#define SWITCH(name, member, kind)                                                                 \
    { name, offsetof(Config, member), kind }

// Saved results hold these as bits, so new rows go at the end.
static const struct {
    char name[40];
    uint16_t member;
    uint8_t kind;
} switches[] = {
    SWITCH("-cl-denorms-are-zero", denormals_are_zero, RELAXES),
    SWITCH("-cl-fast-relaxed-math", fast_relaxed_math, RELAXES),
    SWITCH("-cl-finite-math-only", finite_math_only, RELAXES),
    SWITCH("-cl-mad-enable", mad_enable, RELAXES),
    SWITCH("-cl-no-signed-zeros", no_signed_zeros, RELAXES),
    SWITCH("-cl-no-subgroup-ifp", no_subgroup_ifp, RELAXES),
    SWITCH("-cl-uniform-work-group-size", uniform_work_group_size, RELAXES),
    SWITCH("-cl-unsafe-math-optimizations", unsafe_math, RELAXES),
    SWITCH("-cl-fp32-correctly-rounded-divide-sqrt", correctly_rounded_divide_sqrt, DEMANDS),
    SWITCH("-cl-opt-disable", optimizations_disabled, DEMANDS),
};

static void add_vendor_options(oclcc_result *result, const StringList *options) {
    StringList *list = &result->backend.vendor_options;
    size_t earlier = list->count;
    for (size_t i = 0; i < options->count; i++) {
        bool is_new = true;
        for (size_t j = 0; is_new && j < earlier; j++)
            is_new = strcmp(list->items[j], options->items[i]) != 0;
        if (is_new)
            LIST_PUSH(&result->store, list, context_keep_string(&result->store, options->items[i]));
    }
}

void result_start_backend(oclcc_result *result, const Config *config,
                          const StringList *vendor_options) {
    Backend *backend = &result->backend;
    // Before OpenCL C 2.0 this goes without saying, and a driver may not know the option.
    Config stated = *config;
    if (config->language_version < CL_2_0) stated.uniform_work_group_size = false;
    for (unsigned i = 0; i < COUNT_OF(switches); i++)
        if (*((const bool *)&stated + switches[i].member)) backend->switches |= 1U << i;
    backend->language_version = config->language_version;
    backend->compute_capability = config->targets_ptx ? config->compute_capability : 0;
    backend->sanitizers = (config->sanitize_broadcast ? OCLCC_SANITIZE_BROADCAST : 0) |
                          (config->sanitize_bounds ? OCLCC_SANITIZE_BOUNDS : 0) |
                          (config->sanitize_race ? OCLCC_SANITIZE_RACE : 0) |
                          (config->sanitize_arguments ? OCLCC_SANITIZE_ARGUMENTS : 0);
    add_vendor_options(result, vendor_options);
}

unsigned result_merge_backend(oclcc_result *result, const Backend *input) {
    Backend *backend = &result->backend;
    unsigned relaxed = 0;
    for (unsigned i = 0; i < COUNT_OF(switches); i++)
        *(switches[i].kind == RELAXES ? &relaxed : &backend->switches) |= input->switches & 1U << i;
    backend->language_version = MAX(backend->language_version, input->language_version);
    backend->compute_capability = MAX(backend->compute_capability, input->compute_capability);
    backend->sanitizers |= input->sanitizers;
    add_vendor_options(result, &input->vendor_options);
    return relaxed;
}

static void add_word(Context *store, Buffer *text, const char *word) {
    if (text->count) LIST_PUSH(store, text, ' ');
    buffer_append_string(store, text, word);
}

void result_spell_backend(oclcc_result *result) {
    Context *store = &result->store;
    const Backend *backend = &result->backend;
    Buffer text = {0};
    // The specification has drivers ignore this for SPIR-V, but some allow non-uniform work-groups
    // and device-side enqueue only if they see it.
    unsigned version = backend->language_version;
    if (version >= CL_2_0)
        buffer_format(store, &text, "-cl-std=CL%u.%u", version / 100, version / 10 % 10);
    for (unsigned i = 0; i < COUNT_OF(switches); i++)
        if (backend->switches >> i & 1) add_word(store, &text, switches[i].name);
    if (text.count) result->backend_options = buffer_finish(store, &text);

    for (size_t i = 0; i < backend->vendor_options.count; i++)
        add_word(store, &text, backend->vendor_options.items[i]);
    if (text.count) result->vendor_options = buffer_finish(store, &text);
}

const char *oclcc_result_backend_options(const oclcc_result *result) {
    return result && result->backend_options ? result->backend_options : "";
}

const char *oclcc_result_vendor_options(const oclcc_result *result) {
    return result && result->vendor_options ? result->vendor_options : "";
}

unsigned oclcc_result_sanitizers(const oclcc_result *result) {
    return result ? result->backend.sanitizers : 0;
}
