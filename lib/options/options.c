#include "options/rows.h"
#include "ptx/ptx.h"

// Whether one insertion, removal or change of a character, or a swap of two, makes these the same.
static bool is_one_slip_apart(const char *a, const char *b) {
    while (*a && *a == *b) a++, b++;
    return (*a && !strcmp(a + 1, b)) || (*b && !strcmp(a, b + 1)) ||
           (*a && *b && !strcmp(a + 1, b + 1)) ||
           (*a && *b && a[0] == b[1] && a[1] == b[0] && !strcmp(a + 2, b + 2));
}

static void report_unknown(Context *cx, const char *word) {
    size_t length = strcspn(word, "=");
    length += word[length] == '=';
    const char *name = arena_string(&cx->arena, word, length);
    const oclcc_option *option;
    for (size_t i = 0; length > 3 && (option = oclcc_option_at(i)); i++) {
        if (!is_one_slip_apart(name, option->name)) continue;
        error_at(cx, NO_LOC, "unknown option '%s'; did you mean '%s%s'?", word, option->name,
                 word + length);
        return;
    }
    error_at(cx, NO_LOC, "unknown option '%s'", word);
}

static void apply_words(Context *cx, Settings *settings, const bool *is_from_application) {
    const StringList *words = &settings->words;
    for (size_t i = 0; i < words->count; i++) {
        unsigned errors = cx->error_count;
        bool is_restricted = is_from_application[i];
        OptionUse use = {.cx = cx, .settings = settings, .word = words->items[i]};
        use.row = options_find_row(use.word, &use.value);
        // An application's last word must not swallow the driver's next option.
        if (use.row && !use.value && i + 1 < words->count &&
            is_from_application[i + 1] == is_restricted)
            use.value = words->items[++i];
        if (use.row && is_restricted && options_row_is_for_driver(use.row)) {
            error_at(cx, NO_LOC, "option '%s' is the driver's to give, not an application's",
                     use.word);
        } else if (use.row && use.value) {
            use.row->apply(&use);
        } else if (use.row) {
            error_at(cx, NO_LOC, "option '%s' needs a value", use.word);
        } else if (*use.word) {
            LIST_PUSH(cx, &settings->unknown_words, use.word);
            if (!settings->ignores_unknown_words) report_unknown(cx, use.word);
        }
        if (cx->error_count > errors) LIST_PUSH(cx, &settings->refused_words, use.word);
    }
}

static void choose_optimizer(Settings *settings, const Profile *profile) {
    Config *config = &settings->config;
    Optimization level = config->targets_ptx && !settings->has_level ? OPTIMIZE_2 : settings->level;
    if (config->optimizations_disabled) level = OPTIMIZE_NONE;
    // Where LLVM may not run, oclcc's own optimiser takes its place.
    unsigned tools = OCLCC_ALLOW_PLUGINS | (settings->emit_llvm ? 0 : OCLCC_ALLOW_PROCESSES);
    if ((profile->flags & tools) == tools) settings->tools.optimization = level;
    if (!options_use_llvm(settings)) config->optimization = level;
}

static void add_implied_options(Settings *settings) {
    Config *config = &settings->config;
    if (config->fast_relaxed_math) config->unsafe_math = config->finite_math_only = true;
    if (config->unsafe_math) {
        config->no_signed_zeros = config->mad_enable = config->denormals_are_zero = true;
        if (!settings->has_contraction) config->contraction = CONTRACT_FAST;
    }
    if (config->language_version < CL_2_0 && !settings->allows_non_uniform_groups)
        config->uniform_work_group_size = true;
    if (settings->create_library) config->export_functions = true;
    if (!config->sanitize_bounds && !config->sanitize_race && !config->sanitize_broadcast)
        config->sanitize_arguments = false;
}

// In Clang a feature's macro is what declares its built-ins, so builds turn features on with -D.
// That cannot bring double, which would also change the type of every floating literal.
static void offer_defined_features(Context *cx) {
    const Config *config = cx->config;
    bool is_defined[FEATURE_COUNT] = {0};
    for (size_t i = 0; i < config->macros.count; i++) {
        MacroOption macro = config->macros.items[i];
        is_defined[feature_named(macro.text, strcspn(macro.text, "="))] = !macro.undefine;
    }
    is_defined[FEATURE_FP64] = is_defined[FEATURE_KHR_FP64] = false;
    for (Feature feature = FEATURE_NONE + 1; feature < FEATURE_COUNT; feature++)
        if (is_defined[feature]) features_offer(cx, feature, true);
}

// A build written for Clang names many warnings that oclcc does not have. So turning one off passes
// in silence, and a plain -Werror does not apply here.
static void check_warning_names(Context *cx, const Settings *settings) {
    StringList unknown = {0};
    for (size_t i = 0; i < settings->warnings.count; i++) {
        const char *text = settings->warnings.items[i];
        if (strcmp(text, "error") == 0 || warning_option(cx, text)) continue;
        if (strncmp(text, "no-", 3) != 0) LIST_PUSH(cx, &unknown, text);
    }
    for (size_t i = 0; i < unknown.count && !settings->silent; i++)
        warn_at(cx, WARNING_UNKNOWN_WARNING_OPTION, NO_LOC, "unknown warning option '-W%s'",
                unknown.items[i]);
}

void options_apply(Context *cx, const Settings *settings) {
    *cx->config = settings->config;
    for (size_t i = 0; i < settings->warnings.count; i++) {
        const char *text = settings->warnings.items[i];
        bool promotes = strncmp(text, "error", strlen("error")) == 0;
        if (!(promotes && settings->silent && settings->shows_warnings))
            (void)warning_option(cx, text);
    }
    if (settings->silent && !settings->shows_warnings) warnings_silence(cx);
    if (settings->has_error_limit) diagnostics_limit_errors(cx, settings->error_limit);
}

void options_parse(Context *cx, const Profile *profile, const OptionTexts *options,
                   Settings *settings) {
    options_apply_profile(cx, profile);
    settings->config = *cx->config;

    settings->has_address_bits = profile->address_bits;
    settings->has_target = settings->has_spirv_version = profile->spirv_version;

    LIST(bool) is_from_application = {0}; // for each word
    if (profile->options) options_split(cx, profile->options, &settings->words);
    for (size_t i = 0; i < settings->words.count; i++) LIST_PUSH(cx, &is_from_application, false);
    for (size_t i = 0; i < options->count; i++) {
        OptionText option = options->items[i];
        if (option.kind == OPTIONS_ONE_WORD)
            LIST_PUSH(cx, &settings->words, option.text);
        else
            options_split(cx, option.text, &settings->words);
        settings->config.requires_definitions |= option.kind == OPTIONS_OF_APPLICATION;
        while (is_from_application.count < settings->words.count)
            LIST_PUSH(cx, &is_from_application, option.kind == OPTIONS_OF_APPLICATION);
    }
    apply_words(cx, settings, is_from_application.items);
    for (size_t i = 0; i < settings->last_directories.count; i++)
        LIST_PUSH(cx, &settings->config.system_directories, settings->last_directories.items[i]);
    add_implied_options(settings);
    choose_optimizer(settings, profile);

    *cx->config = settings->config;
    offer_defined_features(cx);
    if (cx->config->targets_ptx) ptx_restrict_features(cx);
    features_resolve(cx);
    settings->config = *cx->config;
    check_warning_names(cx, settings);
}
