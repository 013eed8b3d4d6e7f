#include "builtins/macros.h"

#include "language/config.h"

typedef enum {
    WHEN_ALWAYS,
    WHEN_FUNCTION, // always, and the body starts with parameters
    WHEN_LATE,
    WHEN_LENIENT,
    WHEN_LANGUAGE_VERSION, // always, and the body is the version
    WHEN_DEVICE_VERSION,
    WHEN_BITS_32,
    WHEN_BITS_64,
    WHEN_BLOCKS,
    WHEN_EMBEDDED,
    WHEN_FAST_MATH,
    WHEN_FINITE_MATH,
    WHEN_IMAGES,
    WHEN_OPTIMIZING,
    WHEN_SPIR,
    WHEN_SPIR_32,
    WHEN_SPIR_64,
    WHEN_SPIRV,
    WHEN_SPIRV_32,
    WHEN_SPIRV_64,
    WHEN_VERSION_1_0,
} Condition;

// The tables hold no pointers, so loading the library touches none of their pages.
static const char names[][44] = {
#define MACRO(name, ...) name,
#define LATE MACRO
#define LENIENT MACRO
#define DYNAMIC MACRO
#include "builtins/macros.def"
};

// Bodies differ too much in length for an array. Each is a member, named after its row's line.
#define BODY_ON(line) body_##line
#define BODY(line) BODY_ON(line)

static const struct Bodies {
#define MACRO(name, body, ...) char BODY(__LINE__)[sizeof(body)];
#define LATE MACRO
#define LENIENT MACRO
#define DYNAMIC(name, id) MACRO(name, "", id)
#include "builtins/macros.def"
} bodies = {
#define MACRO(name, body, ...) body,
#define LATE MACRO
#define LENIENT MACRO
#define DYNAMIC(name, id) "",
#include "builtins/macros.def"
};

typedef struct {
    uint16_t body; // its offset in `bodies`
    uint16_t version;
    uint8_t condition, feature, dynamic;
} MacroRow;

#define ROW(condition, version, feature, dynamic)                                                  \
    {offsetof(struct Bodies, BODY(__LINE__)), version, condition, feature, dynamic},

static const MacroRow rows[] = {
#define MACRO(name, body, condition) ROW(WHEN_##condition, 0, FEATURE_NONE, DYNAMIC_NONE)
#define LATE(name, body, version, feature) ROW(WHEN_LATE, version, FEATURE_##feature, DYNAMIC_NONE)
#define LENIENT(name, body, version, feature)                                                      \
    ROW(WHEN_LENIENT, version, FEATURE_##feature, DYNAMIC_NONE)
#define DYNAMIC(name, id) ROW(WHEN_ALWAYS, 0, FEATURE_NONE, DYNAMIC_##id)
#include "builtins/macros.def"
};

static const char RESERVED_PREFIX[] = "_CL_";

static bool holds(const Context *cx, Condition condition) {
    const Config *config = cx->config;
    bool is_spirv = !config->targets_spir && !config->targets_ptx;
    switch (condition) {
    case WHEN_BITS_32: return config->address_bits == 32;
    case WHEN_BITS_64: return config->address_bits == 64;
    case WHEN_BLOCKS: return has_feature(cx, FEATURE_DEVICE_ENQUEUE);
    case WHEN_EMBEDDED: return config->embedded_profile;
    case WHEN_FAST_MATH: return config->fast_relaxed_math;
    case WHEN_FINITE_MATH: return config->finite_math_only;
    case WHEN_IMAGES: return has_feature(cx, FEATURE_IMAGES);
    case WHEN_OPTIMIZING: return !config->optimizations_disabled;
    case WHEN_SPIR: return config->targets_spir;
    case WHEN_SPIR_32: return config->targets_spir && config->address_bits == 32;
    case WHEN_SPIR_64: return config->targets_spir && config->address_bits == 64;
    case WHEN_SPIRV: return is_spirv;
    case WHEN_SPIRV_32: return is_spirv && config->address_bits == 32;
    case WHEN_SPIRV_64: return is_spirv && config->address_bits == 64;
    case WHEN_VERSION_1_0: return config->language_version == CL_1_0;
    default: return true;
    }
}

static const MacroRow *find_row(const Context *cx, const char *name) {
    size_t low = 0, high = COUNT_OF(names);
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = names[middle][0] - name[0];
        if ((order ? order : strcmp(names[middle], name)) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    for (; low < COUNT_OF(names) && strcmp(names[low], name) == 0; low++)
        if (holds(cx, rows[low].condition)) return &rows[low];
    return NULL;
}

static PredefinedMacro describe(Context *cx, const MacroRow *row) {
    PredefinedMacro macro = {
        .text = (const char *)&bodies + row->body,
        .dynamic = row->dynamic,
        .is_function = row->condition == WHEN_FUNCTION,
        .is_late = row->condition == WHEN_LATE || row->condition == WHEN_LENIENT,
        .requirement = {.version = row->version,
                        .feature = row->condition == WHEN_LATE ? row->feature : FEATURE_NONE},
        .extension = row->feature,
    };
    if (row->condition == WHEN_LANGUAGE_VERSION || row->condition == WHEN_DEVICE_VERSION) {
        unsigned version = row->condition == WHEN_DEVICE_VERSION ? cx->config->device_version : 0;
        macro.text =
            arena_format(&cx->arena, "%u", version ? version : cx->config->language_version);
    }
    return macro;
}

static bool starts_with(const Ident *name, const char *prefix) {
    return strncmp(name->text, prefix, strlen(prefix)) == 0;
}

static bool is_feature_macro(const Context *cx, const Ident *name) {
    const StringList *vendor = &cx->config->vendor_extensions;
    for (size_t i = 0; i < vendor->count; i++)
        if (ident_is(name, vendor->items[i])) return true;
    return (starts_with(name, "cl") || starts_with(name, "__opencl")) &&
           feature_macro_defined(cx, feature_named(name->text, name->length));
}

bool builtin_predefined_macro(Context *cx, const Ident *name, PredefinedMacro *macro) {
    if (is_feature_macro(cx, name)) {
        *macro = (PredefinedMacro){.text = "1"};
        return true;
    }
    if (name->text[0] >= 'a' && !ident_is(name, "kernel_exec") && !starts_with(name, "cl_clang_"))
        return false;
    const MacroRow *row = find_row(cx, name->text);
    bool is_reserved_spelling = !row && starts_with(name, RESERVED_PREFIX);
    if (is_reserved_spelling) row = find_row(cx, name->text + strlen(RESERVED_PREFIX));
    if (!row) return false;
    *macro = describe(cx, row);
    macro->is_reserved_spelling = is_reserved_spelling;
    return macro->is_late || !is_reserved_spelling;
}

void builtin_intern_predefined_names(Context *cx) {
    for (size_t i = 0; i < COUNT_OF(names); i++) ident_from(cx, names[i]);
    for (Feature feature = 1; feature < FEATURE_COUNT; feature++)
        ident_from(cx, feature_name(feature));
    const StringList *vendor = &cx->config->vendor_extensions;
    for (size_t i = 0; i < vendor->count; i++) ident_from(cx, vendor->items[i]);
}

// `list` has a space before and after each word. "__name__" stands for "name".
static bool is_listed(const char *list, const char *name) {
    size_t length = strlen(name);
    if (length > 4 && strncmp(name, "__", 2) == 0 && strcmp(name + length - 2, "__") == 0) {
        name += 2;
        length -= 4;
    }
    for (; list[1]; list = strchr(list + 1, ' '))
        if (strncmp(list + 1, name, length) == 0 && list[length + 1] == ' ') return true;
    return false;
}

bool builtin_is_known_attribute(const char *name) {
    static const char attributes[] = " "
#define ATTRIBUTE(id, name) name " "
#include "builtins/attributes.def"
        ;
    return is_listed(attributes, name);
}

bool builtin_is_known_intrinsic(const char *name) {
    static const char intrinsics[] = " "
#define INTRINSIC(id, name, ...) name " "
#include "builtins/intrinsics.def"
        ;
    return is_listed(intrinsics, name);
}

bool builtin_is_language_feature(const Context *cx, const char *name, bool or_extension) {
    static const char features[] =
        " attribute_deprecated_with_message attribute_ext_vector_type attribute_overloadable"
        " attribute_unused_on_fields enumerator_attributes nullability ";
    static const char extensions[] =
        " c_alignas c_alignof c_generic_selections c_static_assert cxx_binary_literals"
        " overloadable_unmarked statement_attributes_with_gnu_syntax ";
    if (is_listed(" blocks ", name)) return holds(cx, WHEN_BLOCKS);
    return is_listed(features, name) || (or_extension && is_listed(extensions, name));
}
