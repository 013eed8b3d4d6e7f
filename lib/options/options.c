#include "options/options.h"

typedef enum {
    FORM_ALONE,
    FORM_JOINED,         // the rest of the word is the value
    FORM_NEXT,           // the next word is
    FORM_JOINED_OR_NEXT, // the next word is, if this one has no rest
} OptionForm;

typedef struct OptionRow OptionRow;

// One option that was given.
typedef struct {
    Context *cx;
    Settings *settings;
    const OptionRow *row;
    const char *value;
} OptionUse;

struct OptionRow {
    oclcc_option description;
    OptionForm form;
    unsigned member; // an offset in Settings
    void (*apply)(const OptionUse *use);
};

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

static uint64_t number(const OptionUse *use, uint64_t highest) {
    uint64_t value = 0;
    const char *digit = use->value;
    for (; *digit >= '0' && *digit <= '9' && value <= highest; digit++)
        value = value * 10 + (uint64_t)(*digit - '0');
    if (*digit || digit == use->value || value > highest)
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

// Only the architecture of a triple such as spir64-unknown-unknown matters.
static void set_target(const OptionUse *use) {
    const char *architecture = arena_string(&use->cx->arena, use->value, strcspn(use->value, "-"));
    int position = find_choice("spirv64|spirv32|spir64|spir", architecture);
    if (position < 0) reject(use, "spirv64, spirv32, spir64 or spir");
    use->settings->config.address_bits = position % 2 ? 32 : 64;
    use->settings->config.targets_spir = position >= 2;
}

static void set_spirv_version(const OptionUse *use) {
    use->settings->config.spirv_max_version = 1U << 16 | choice(use) << 8;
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
    Optimization *level = &use->settings->tools.optimization;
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

static void sanitize(const OptionUse *use) {
    use->settings->config.sanitize_broadcast = choice(use) == 0;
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

static const OptionRow rows[] = {
#include "options/options.def"
};

// Sets *value to what is joined to the option, or to NULL if its value is the next word.
static const OptionRow *find_row(const char *word, const char **value) {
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

const oclcc_option *oclcc_option_at(size_t index) {
    return index < COUNT_OF(rows) && rows[index].description.help ? &rows[index].description : NULL;
}

bool oclcc_option_takes_next_word(const char *word) {
    const char *value;
    return word && find_row(word, &value) && !value;
}

bool oclcc_option_needs_plugin(const char *word) {
    const char *value;
    const OptionRow *row = word ? find_row(word, &value) : NULL;
    if (!row) return false;
    if (row->apply == set_optimization) return strcmp(word, "-O0") != 0;
    return row->member == offsetof(Settings, assembly) ||
           row->member == offsetof(Settings, emit_llvm) ||
           row->member == offsetof(Settings, validate);
}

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

static void apply_words(Context *cx, Settings *settings) {
    const StringList *words = &settings->words;
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        OptionUse use = {.cx = cx, .settings = settings};
        use.row = find_row(word, &use.value);
        if (use.row && !use.value && i + 1 < words->count) use.value = words->items[++i];
        if (use.row && use.value)
            use.row->apply(&use);
        else if (use.row)
            error_at(cx, NO_LOC, "option '%s' needs a value", word);
        else if (*word)
            report_unknown(cx, word);
    }
}

static void add_implied_options(Settings *settings, const Profile *profile) {
    Config *config = &settings->config;
    if (config->fast_relaxed_math) config->unsafe_math = config->finite_math_only = true;
    if (config->unsafe_math) {
        config->no_signed_zeros = config->mad_enable = config->denormals_are_zero = true;
        if (!settings->has_contraction) config->contraction = CONTRACT_FAST;
    }
    if (config->language_version < CL_2_0) config->uniform_work_group_size = true;
    if (settings->create_library) config->export_functions = true;
    // An application's -O3 is a wish, which a driver that allows no tools grants in its back end.
    unsigned tools = OCLCC_ALLOW_PLUGINS | (settings->emit_llvm ? 0 : OCLCC_ALLOW_PROCESSES);
    if (config->optimizations_disabled || (profile->flags & tools) != tools)
        settings->tools.optimization = OPTIMIZE_NONE;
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
    for (size_t i = 0; i < settings->warnings.count; i++)
        (void)warning_option(cx, settings->warnings.items[i]);
    if (settings->silent) warnings_silence(cx);
    if (settings->has_error_limit) diagnostics_limit_errors(cx, settings->error_limit);
}

void options_parse(Context *cx, const Profile *profile, const OptionTexts *options,
                   Settings *settings) {
    options_apply_profile(cx, profile);
    settings->config = *cx->config;

    for (size_t i = 0; i < options->count; i++) {
        OptionText option = options->items[i];
        if (option.is_one_word)
            LIST_PUSH(cx, &settings->words, option.text);
        else
            options_split(cx, option.text, &settings->words);
    }
    apply_words(cx, settings);
    for (size_t i = 0; i < settings->last_directories.count; i++)
        LIST_PUSH(cx, &settings->config.system_directories, settings->last_directories.items[i]);
    add_implied_options(settings, profile);

    *cx->config = settings->config;
    features_resolve(cx);
    settings->config = *cx->config;
    check_warning_names(cx, settings);
}
