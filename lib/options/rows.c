// What each option does.
#include "options/rows.h"

static void reject(const OptionUse *use, const char *expected) {
    error_at(use->cx, NO_LOC, "invalid value '%s' for '%s'; expected %s", use->value,
             use->row->description.name, expected);
}

// The position of `value` among choices such as "on|off", or -1.
static int find_choice(const char *choices, const char *value) {
    for (int position = 0; *choices; position++) {
        size_t length = strcspn(choices, "|");
        if (strncmp(choices, value, length) == 0 && !value[length]) return position;
        choices += length + (choices[length] == '|');
    }
    return -1;
}

static unsigned choice(const OptionUse *use) {
    int position = find_choice(use->row->description.value, use->value);
    if (position < 0) reject(use, use->row->description.value);
    return (unsigned)MAX(position, 0);
}

// Moves past the digits, but stops once the number is above `highest`.
static uint64_t read_number(const char **text, uint64_t highest) {
    uint64_t value = 0;
    for (; **text >= '0' && **text <= '9' && value <= highest; ++*text)
        value = value * 10 + (uint64_t)(**text - '0');
    return value;
}

static uint64_t number(const OptionUse *use, uint64_t highest) {
    const char *end = use->value;
    uint64_t value = read_number(&end, highest);
    if (*end || end == use->value || value > highest)
        reject(use, arena_format(&use->cx->arena, "a number from 0 to %llu",
                                 (unsigned long long)highest));
    return value;
}

static void *member(const OptionUse *use) { return (char *)use->settings + use->row->member; }

static void set_true(const OptionUse *use) { *(bool *)member(use) = true; }
static void set_false(const OptionUse *use) { *(bool *)member(use) = false; }
static void set_choice(const OptionUse *use) { *(unsigned *)member(use) = choice(use); }
static void ignore(const OptionUse *use) { (void)use; }

static void set_text(const OptionUse *use) {
    if (!*use->value) reject(use, use->row->description.value);
    *(const char **)member(use) = use->value;
}

static void append(const OptionUse *use) {
    LIST_PUSH(use->cx, (StringList *)member(use), use->value);
}

static void set_language_version(const OptionUse *use) {
    const char *value = use->value;
    bool is_cl = strncmp(value, "CL", 2) == 0 || strncmp(value, "cl", 2) == 0;
    if (is_cl && (strncmp(value + 2, "C++", 3) == 0 || strncmp(value + 2, "c++", 3) == 0))
        error_at(use->cx, NO_LOC, "C++ for OpenCL ('%s') is not supported", value);
    else if (is_cl && !value[2])
        use->settings->config.language_version = CL_1_0;
    else if (is_cl && find_choice("1.0|1.1|1.2|2.0|3.0|3.1", value + 2) >= 0)
        use->settings->config.language_version = (value[2] - '0') * 100U + (value[4] - '0') * 10U;
    else
        reject(use, "CL1.0, CL1.1, CL1.2, CL2.0, CL3.0 or CL3.1");
}

static void check_language(const OptionUse *use) {
    if (find_choice("cl|cl-header|cl-cpp-output|none", use->value) < 0) reject(use, "cl");
}

// The features' functions work on a context's own configuration.
static void switch_features(const OptionUse *use) {
    *use->cx->config = use->settings->config;
    if (!features_apply(use->cx, use->value)) reject(use, "a list such as -all,+cl_khr_fp64");
    use->settings->config = *use->cx->config;
}

static void set_names(const OptionUse *use) {
    use->settings->config.reserved_names_only = choice(use);
}

// These come before the directories of -I, wherever the options are.
static void add_quote_directory(const OptionUse *use) {
    Config *config = &use->settings->config;
    StringList *list = &config->include_directories;
    LIST_PUSH(use->cx, list, use->value);
    for (size_t i = list->count - 1; i > config->quote_directory_count; i--)
        list->items[i] = list->items[i - 1];
    list->items[config->quote_directory_count++] = use->value;
}

// The preprocessor would refuse these too, but as if the source were at fault.
static bool starts_with_name(const char *text) {
    unsigned char c = (unsigned char)text[strspn(text, " \t")];
    return ((c | ' ') >= 'a' && (c | ' ') <= 'z') || c == '_' || c == '$' || c == '\\' || c >= 0x80;
}

static void add_macro(const OptionUse *use, bool undefine) {
    if (!starts_with_name(use->value)) reject(use, "a macro's name");
    LIST_PUSH(use->cx, &use->settings->config.macros, (MacroOption){use->value, undefine});
}
static void define_macro(const OptionUse *use) { add_macro(use, false); }
static void undefine_macro(const OptionUse *use) { add_macro(use, true); }

static void map_prefix(const OptionUse *use) {
    if (!strchr(use->value, '=')) reject(use, "OLD=NEW");
    LIST_PUSH(use->cx, &use->settings->config.file_prefix_maps, use->value);
}

static void set_build_time(const OptionUse *use) {
    const uint64_t end_of_year_9999 = 253402300799;
    use->settings->config.build_time = (int64_t)number(use, end_of_year_9999);
}

// Of a triple such as spir64-unknown-unknown, the architecture decides.
static void set_target(const OptionUse *use) {
    enum { SPIRV64, SPIRV32, SPIR64, SPIR, NVPTX64 };
    const char *architecture = arena_string(&use->cx->arena, use->value, strcspn(use->value, "-"));
    int target = find_choice("spirv64|spirv32|spir64|spir|nvptx64", architecture);
    if (strstr(use->value, "vulkan"))
        error_at(use->cx, NO_LOC,
                 "the target '%s' is not supported: oclcc writes SPIR-V for OpenCL, not for Vulkan",
                 use->value);
    else if (target < 0)
        reject(use, "spirv64, spirv32, spir64, spir or nvptx64");
    Config *config = &use->settings->config;
    config->address_bits = target == SPIRV32 || target == SPIR ? 32 : 64;
    config->targets_spir = target == SPIR64 || target == SPIR;
    config->targets_ptx = target == NVPTX64;
    use->settings->has_target = use->settings->has_address_bits = true;
}

// The letter of sm_90a only adds instructions that oclcc does not use.
static void set_architecture(const OptionUse *use) {
    enum { OLDEST = 70, LATEST = 999 };
    const char *text = strncmp(use->value, "sm_", 3) == 0 ? use->value + 3 : "";
    uint64_t capability = read_number(&text, LATEST);
    if (capability < OLDEST || capability > LATEST || (*text && find_choice("a|f", text) < 0))
        reject(use, "sm_70 or a later one, such as sm_90");
    use->settings->config.compute_capability = (unsigned)capability;
    use->settings->has_architecture = true;
}

static void keep_for_vendor(const OptionUse *use) {
    const char *text = options_quote(use->cx, use->word);
    if (use->row->form == FORM_NEXT)
        text = ARENA_JOIN(&use->cx->arena, text, " ", options_quote(use->cx, use->value));
    LIST_PUSH(use->cx, &use->settings->vendor_options, text);
}

static void limit_registers(const OptionUse *use) {
    use->settings->config.max_registers = (unsigned)number(use, UINT16_MAX);
    keep_for_vendor(use);
}

static void allow_non_uniform_groups(const OptionUse *use) {
    use->settings->allows_non_uniform_groups = true;
    keep_for_vendor(use);
}

static void set_spirv_version(const OptionUse *use) {
    use->settings->config.spirv_max_version = 1U << 16 | choice(use) << 8;
    use->settings->has_spirv_version = true;
}

static void switch_spirv_extensions(const OptionUse *use) {
    for (const char *list = use->value; *list; list += *list == ',') {
        const char *item = arena_string(&use->cx->arena, list, strcspn(list, ","));
        list += strlen(item);
        if ((*item != '+' && *item != '-') ||
            (strcmp(item + 1, "all") != 0 && strncmp(item + 1, "SPV_", 4) != 0)) {
            reject(use, "a list such as -all,+SPV_KHR_no_integer_wrap_decoration");
            return;
        }
        LIST_PUSH(use->cx, &use->settings->config.spirv_extensions, item);
    }
}

static void set_optimization(const OptionUse *use) {
    Optimization *level = &use->settings->level;
    use->settings->has_level = true;
    if (!*use->value || strcmp(use->value, "g") == 0)
        *level = OPTIMIZE_1;
    else if (find_choice("4|5|fast", use->value) >= 0) // AMD's compiler takes the first two
        *level = OPTIMIZE_3;
    else
        *level = strcmp(use->value, "z") == 0 ? OPTIMIZE_SIZE : (Optimization)choice(use);
}

static void set_contraction(const OptionUse *use) {
    use->settings->config.contraction = (Contraction)choice(use);
    use->settings->has_contraction = true;
}

static void set_fast_math(const OptionUse *use) {
    use->settings->config.unsafe_math = use->settings->config.finite_math_only = true;
}

static void clear_fast_math(const OptionUse *use) {
    Config *config = &use->settings->config;
    config->unsafe_math = config->finite_math_only = config->no_signed_zeros = false;
}

static void add_warning(const OptionUse *use) {
    LIST_PUSH(use->cx, &use->settings->warnings, use->value);
}

static void switch_checks(const OptionUse *use, bool on) {
    Config *config = &use->settings->config;
    bool *checks[] = {&config->sanitize_bounds, &config->sanitize_race,
                      &config->sanitize_broadcast};
    const char *list = use->value;
    do {
        const char *name = arena_string(&use->cx->arena, list, strcspn(list, ","));
        list += strlen(name);
        int position = find_choice("bounds|race|broadcast", name);
        if (position >= 0) {
            *checks[position] = on;
        } else if (!on && strcmp(name, "all") == 0) {
            for (size_t i = 0; i < COUNT_OF(checks); i++) *checks[i] = false;
        } else {
            reject(use, "a list of bounds, race and broadcast");
            return;
        }
    } while (*list++);
}
static void sanitize(const OptionUse *use) { switch_checks(use, true); }
static void stop_sanitizing(const OptionUse *use) { switch_checks(use, false); }

static void set_launch(const OptionUse *use) {
    Config *config = &use->settings->config;
    const char *text = use->value + strcspn(use->value, ":");
    config->launch_kernel = arena_string(&use->cx->arena, use->value, (size_t)(text - use->value));
    config->launch_dimensions = 0;
    for (size_t i = 0; i < COUNT_OF(config->launch_size); i++) config->launch_size[i] = 1;
    bool is_valid = *config->launch_kernel && *text;
    while (is_valid && *text) {
        const char *digits = ++text;
        uint64_t size = read_number(&text, INT32_MAX);
        is_valid = text != digits && size <= INT32_MAX && (!*text || *text == ',') &&
                   config->launch_dimensions < COUNT_OF(config->launch_size);
        if (is_valid) config->launch_size[config->launch_dimensions++] = (uint32_t)size;
    }
    if (!is_valid) reject(use, "a kernel's name and one to three sizes, such as scan:16,16");
}

static void set_error_limit(const OptionUse *use) {
    use->settings->error_limit = (unsigned)number(use, INT32_MAX);
    use->settings->has_error_limit = true;
}

static void set_color(const OptionUse *use) {
    unsigned when = choice(use);
    if (strcmp(use->value, "auto") != 0) use->settings->render.color = when;
}

#define OUTPUT "Output"
#define LANGUAGE "Language"
#define PREPROCESSOR "Preprocessor"
#define TARGET "Target"
#define OPTIMIZATION "Optimisation"
#define MESSAGES "Checks and messages"
#define TOOLS "Tools"

#define ROW(form, name, value, member, apply, group, help)                                         \
    {{name, value, help, group}, FORM_##form, offsetof(Settings, member), apply},
#define ON(name, member, ...) ROW(ALONE, name, "", member, set_true, __VA_ARGS__)
#define OFF(name, member, ...) ROW(ALONE, name, "", member, set_false, __VA_ARGS__)
#define CHOICE(name, value, member, ...) ROW(JOINED, name, value, member, set_choice, __VA_ARGS__)
#define TEXT(name, value, member, ...) ROW(JOINED, name, value, member, set_text, __VA_ARGS__)
#define APPEND(name, value, member, ...)                                                           \
    ROW(JOINED_OR_NEXT, name, value, member, append, __VA_ARGS__)
#define CALL(form, name, value, apply, ...) ROW(form, name, value, words, apply, __VA_ARGS__)
#define IGNORE(form, name) CALL(form, name, "", ignore, NULL, NULL)
#define VENDOR(form, name) CALL(form, name, "", keep_for_vendor, NULL, NULL)

static const OptionRow rows[] = {
#include "options/options.def"
};

const OptionRow *options_find_row(const char *word, const char **value) {
    if (word[0] != '-') return NULL;
    for (const OptionRow *row = rows; row < rows + COUNT_OF(rows); row++) {
        const char *name = row->description.name;
        if (name[1] != word[1] || strncmp(word, name, strlen(name)) != 0) continue;
        *value = word + strlen(name);
        if (**value && (row->form == FORM_ALONE || row->form == FORM_NEXT)) continue;
        if (!**value && (row->form == FORM_NEXT || row->form == FORM_JOINED_OR_NEXT)) *value = NULL;
        return row;
    }
    return NULL;
}

bool options_row_is_for_driver(const OptionRow *row) {
    static const char names[] =
        "-E|-P|-dM|-fsyntax-only|-S|-emit-llvm|--validate|--print-ir|--print-analysis|-flaunch=|"
        "-fsanitize-arguments|-cl-ext=|-cl-no-stdinc|--spirv-max-version=|--spirv-ext=|"
        "-fclang-bool-abi|--optimizer=|--llvm-spirv=|--spirv-link=|--plugin-dir=";
    return row->apply == set_target || row->apply == set_architecture ||
           find_choice(names, row->description.name) >= 0;
}

const oclcc_option *oclcc_option_at(size_t index) {
    return index < COUNT_OF(rows) && rows[index].description.help ? &rows[index].description : NULL;
}

bool oclcc_option_takes_next_word(const char *word) {
    const char *value;
    return word && options_find_row(word, &value) && !value;
}

bool oclcc_option_needs_plugin(const char *word) {
    const char *value;
    const OptionRow *row = word ? options_find_row(word, &value) : NULL;
    if (!row) return false;
    if (row->member == offsetof(Settings, optimizer)) return strcmp(value, "llvm") == 0;
    return row->member == offsetof(Settings, assembly) ||
           row->member == offsetof(Settings, emit_llvm) ||
           row->member == offsetof(Settings, validate);
}
