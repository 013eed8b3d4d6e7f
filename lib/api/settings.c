// The first stage: reads the options, and checks them against the job and the device.
#include "api/run.h"

#define CONFLICT(run, condition, message)                                                          \
    ((condition) ? error_at((run)->cx, NO_LOC, message) : (void)0)

static void check_options(Run *run) {
    const Settings *settings = &run->settings;
    bool is_driver_build = settings->config.conformant && run->action == ACTION_BUILD;
    CONFLICT(run, settings->create_library && (run->action == ACTION_COMPILE || is_driver_build),
             "'-create-library' is an option for linking");
    CONFLICT(run,
             settings->config.conformant &&
                 (run->action == ACTION_BUILD || run->action == ACTION_LINK) &&
                 settings->config.export_functions && !settings->create_library,
             "'-c' is an option for compiling");
    CONFLICT(run, settings->enable_link_options && !settings->create_library,
             "'-enable-link-options' needs '-create-library'");
    CONFLICT(run, settings->validate && settings->emit_llvm,
             "'--validate' checks SPIR-V, so it cannot be used with '-emit-llvm'");
    CONFLICT(
        run,
        settings->config.targets_ptx &&
            (settings->validate || settings->emit_llvm || settings->optimizer == OPTIMIZER_LLVM),
        "'--validate', '-emit-llvm' and '--optimizer=llvm' cannot be used with '--target=nvptx64'");
    CONFLICT(run,
             settings->config.clang_bool_abi &&
                 (settings->config.targets_ptx || options_use_llvm(settings)),
             "'-fclang-bool-abi' is only for the SPIR-V that oclcc writes itself");
    CONFLICT(run, settings->has_architecture && !settings->config.targets_ptx,
             "'-march' needs '--target=nvptx64'");
}

// With no --target and no source, a link's first input decides between PTX and SPIR-V.
static void settle_target(Run *run) {
    const oclcc_job *job = run->job;
    Settings *settings = &run->settings;
    for (size_t i = 0; i < job->inputs.count; i++)
        if (job->inputs.items[i].kind == INPUT_SOURCE) settings->has_target = true;
    if (settings->has_target || !job->inputs.count) return;
    settings->config.targets_ptx = api_input_format(&job->inputs.items[0]) == OCLCC_FORMAT_PTX;
    settings->has_target = true;
}

static void check_inputs(Run *run) {
    const Settings *settings = &run->settings;
    for (size_t i = 0; i < run->job->inputs.count && !run->cx->error_count; i++) {
        const Input *input = &run->job->inputs.items[i];
        if (input->kind == INPUT_SOURCE) continue;
        oclcc_format format = api_input_format(input);
        CONFLICT(run, options_print_text(settings), "'-E' and '--print-ir' take only sources");
        CONFLICT(run, settings->emit_llvm && format != OCLCC_FORMAT_LLVM_BITCODE,
                 "'-emit-llvm' links only sources and LLVM bitcode, not SPIR-V");
        CONFLICT(run, format == OCLCC_FORMAT_SPIRV_ASSEMBLY || format == OCLCC_FORMAT_LLVM_ASSEMBLY,
                 "an object that was made with '-S' cannot be linked");
    }
}

// The specification has these fail the build, as opposed to being invalid options.
static void check_device(Run *run) {
    const Profile *profile = &run->job->compiler->profile;
    const Config *config = &run->settings.config;
    unsigned version = config->language_version, offered = profile->language_versions;
    if (offered && !(offered & options_language_version_bit(version)))
        error_at(run->cx, NO_LOC, "the device does not support OpenCL C %u.%u", version / 100,
                 version / 10 % 10);
    CONFLICT(run,
             config->correctly_rounded_divide_sqrt &&
                 profile->flags & OCLCC_NO_CORRECTLY_ROUNDED_DIVIDE_SQRT,
             "the device does not support '-cl-fp32-correctly-rounded-divide-sqrt'");
}

static void keep_words(Run *run, const StringList *words, StringList *kept) {
    for (size_t i = 0; i < words->count; i++)
        LIST_PUSH(run->store, kept, context_keep_string(run->store, words->items[i]));
}

void api_read_options(Run *run) {
    const oclcc_job *job = run->job;
    // So that #include <name> finds the job's headers too, and before any -I.
    if (job->headers.count) LIST_PUSH(run->cx, &run->cx->config->include_directories, ".");
    if (job->compiler->header.name)
        LIST_PUSH(run->cx, &run->cx->config->forced_includes, job->compiler->header.name);
    run->settings.ignores_unknown_words = job->flags & OCLCC_JOB_IGNORE_UNKNOWN_OPTIONS;
    options_parse(run->cx, &job->compiler->profile, &job->options, &run->settings);
    if (run->action == ACTION_COMPILE) run->settings.config.export_functions = true;
    keep_words(run, &run->settings.unknown_words, &run->result->unknown_options);
    keep_words(run, &run->settings.refused_words, &run->result->refused_options);
    settle_target(run);
    check_options(run);
    check_inputs(run);
    if (!run->cx->error_count && (run->action == ACTION_BUILD || run->action == ACTION_COMPILE)) {
        run->failure = OCLCC_COMPILE_FAILED;
        check_device(run);
    }
    run->result->address_bits = run->settings.config.address_bits; // unless modules say otherwise
    result_start_backend(run->result, &run->settings.config, &run->settings.vendor_options);
    if (run->action == ACTION_LINK) run->result->backend.sanitizers = 0; // linking adds no check
    api_start_timing(run);
}
