// Finds the rows that a name matches.
#include "builtins/internal.h"
#include "builtins/pattern.h"
#include "source/source.h"

enum { MOST_ROWS_OF_A_NAME = 20 };

typedef struct {
    const BuiltinRow *rows[MOST_ROWS_OF_A_NAME];
    size_t count;
    NameParts parts;
} Matches;

typedef struct {
    BuiltinName name; // first, so that a BuiltinName leads to its Entry
    NameParts parts;
    const BuiltinOverload *overloads;
    size_t overload_count;
    size_t row_count;
    const BuiltinRow *rows[];
} Entry;

static const BuiltinFamily *const families[] = {
    &builtin_types,  &builtin_math,   &builtin_integers,   &builtin_memory, &builtin_atomics,
    &builtin_images, &builtin_groups, &builtin_sub_groups, &builtin_queues,
};

Builtins *builtins_create(Types *types) {
    Builtins *builtins = ARENA_NEW(&types->cx->arena, Builtins);
    builtins->types = types;
    return builtins;
}

static unsigned sort_key(const char *name) {
    return (unsigned)(unsigned char)name[0] << 8 | (unsigned char)name[1];
}

static void match_family(const BuiltinFamily *family, const char *name, Matches *matches) {
    const BuiltinRow *row = family->rows, *end = row + family->count;
    unsigned key = sort_key(name);
    for (size_t count = family->count; count > 1; count -= count / 2)
        if (sort_key(row[count / 2 - 1].name) < key) row += count / 2;
    for (; row < end && sort_key(row->name) == key; row++) {
        if (row->name[2] != name[2] || !builtin_pattern_match(row->name, name, &matches->parts))
            continue;
        assert(matches->count < MOST_ROWS_OF_A_NAME);
        matches->rows[matches->count++] = row;
    }
}

const Type *builtin_type_named(Builtins *builtins, const char *name) {
    Matches matches = {0};
    match_family(&builtin_types, name, &matches);
    assert(matches.count == 1);
    return builtin_row_type(builtins, matches.rows[0], matches.parts);
}

static BuiltinKind kind_of(const BuiltinRow *row) {
    if (row->operation != OPERATION_NONE) return BUILTIN_FUNCTION;
    return row->definition == DEFINE_CONSTANT ? BUILTIN_CONSTANT : BUILTIN_TYPE;
}

static Requirement requirement_of(const BuiltinRow *row, NameParts parts) {
    Requirement requirement = {
        .version = row->version, .feature = row->features[0], .second_feature = row->features[1]};
    requirement_add(&requirement, feature_for_kind(parts.kind));
    return requirement;
}

static bool is_late(const BuiltinRow *row) {
    switch (row->features[0]) {
    case FEATURE_NONE:
    case FEATURE_IMAGES:
    case FEATURE_INT64:
    case FEATURE_FP64:
    case FEATURE_KHR_FP16: return row->version > CL_1_2 || row->features[1] != FEATURE_NONE;
    default: return true;
    }
}

// The header that would make a late name visible under -fcl-names=reserved, unless one is included.
static const char *missing_header(Context *cx, const Matches *matches) {
    for (size_t i = 0; i < matches->count; i++) {
        for (size_t j = 0; j < COUNT_OF(matches->rows[i]->features); j++) {
            Feature feature = matches->rows[i]->features[j];
            if (!source_missing_header(cx, feature_extension(feature))) return NULL;
            if (feature == FEATURE_SUBGROUPS && !source_missing_header(cx, FEATURE_INTEL_SUBGROUPS))
                return NULL;
        }
    }
    return source_missing_header(cx, feature_extension(matches->rows[0]->features[0]));
}

static Entry *entry_create(Builtins *builtins, const char *name, const Matches *matches) {
    Context *cx = builtins->types->cx;
    size_t rows_size = matches->count * sizeof(BuiltinRow *);
    Entry *entry = arena_allocate_zeroed(&cx->arena, sizeof(Entry) + rows_size);
    memcpy(entry->rows, matches->rows, rows_size);
    entry->row_count = matches->count;
    entry->parts = matches->parts;

    const BuiltinRow *row = matches->rows[0];
    BuiltinName *result = &entry->name;
    *result = (BuiltinName){.kind = kind_of(row),
                            .form = row->form,
                            .name = name,
                            .requirement = requirement_of(row, matches->parts),
                            .is_size_type = row->definition == DEFINE_SIZE && !row->form,
                            .value = row->value};
    for (size_t i = 1; i < matches->count && !requirement_met(cx, result->requirement); i++) {
        Requirement other = requirement_of(matches->rows[i], matches->parts);
        if (requirement_met(cx, other)) result->requirement = other;
    }
    if (result->kind != BUILTIN_FUNCTION || row->form == FORM_REINTERPRET)
        result->type = builtin_row_type(builtins, row, matches->parts);
    // Whether atomic_size_t is one of these depends on the width of addresses.
    if (row->definition == DEFINE_ATOMIC && type_size(result->type) == 8) {
        requirement_add(&result->requirement, FEATURE_KHR_INT64_BASE_ATOMICS);
        requirement_add(&result->requirement, FEATURE_KHR_INT64_EXTENDED_ATOMICS);
    }
    return entry;
}

BuiltinName *builtin_lookup(Builtins *builtins, const Ident *name) {
    const char *text = name->text;
    bool is_function_spelling = text[0] == '_' && strncmp(text, "__cl_", 5) == 0;
    bool is_other_spelling = text[0] == '_' && strncmp(text, "_CL_", 4) == 0;
    text += is_function_spelling ? 5 : is_other_spelling ? 4 : 0;
    if (text[0] < 'a' || text[0] > 'w') return NULL;

    Matches matches = {0};
    size_t length = name->length - (size_t)(text - name->text);
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (length >= families[i]->shortest) match_family(families[i], text, &matches);
    if (!matches.count) return NULL;

    size_t late_count = 0;
    for (size_t i = 0; i < matches.count; i++) late_count += is_late(matches.rows[i]);
    bool is_reserved = text != name->text;
    bool is_function = kind_of(matches.rows[0]) == BUILTIN_FUNCTION;
    if (is_reserved && (!late_count || is_function != is_function_spelling)) return NULL;

    Context *cx = builtins->types->cx;
    BuiltinName *result = &entry_create(builtins, text, &matches)->name;
    result->is_late = late_count == matches.count;
    if (result->is_late && !is_reserved && cx->config->reserved_names_only)
        result->missing_header = missing_header(cx, &matches);
    return result;
}

// What all the overloads of one row have in common.
static BuiltinOverload overload_start(const Entry *entry, const BuiltinRow *row) {
    BuiltinClass class = builtin_operation_class(row->operation);
    if (entry->parts.scan) class = class == CLASS_COLLECTIVE ? CLASS_SCAN : CLASS_SHUFFLE;
    return (BuiltinOverload){.name = entry->name.name,
                             .operation = row->operation,
                             .effects = (uint8_t)builtin_operation_effects(row->operation),
                             .form = row->form,
                             .group = row->group,
                             .class = (uint8_t) class,
                             .query = row->query,
                             .parts = entry->parts,
                             .requirement = requirement_of(row, entry->parts)};
}

const BuiltinRow *builtin_expand_row(Builtins *builtins, const BuiltinName *name, size_t index,
                                     OverloadList *overloads) {
    const Entry *entry = (const Entry *)name;
    if (index == entry->row_count) return NULL;
    BuiltinOverload common = overload_start(entry, entry->rows[index]);
    builtin_expand_signature(builtins, entry->rows[index], &common, overloads);
    return entry->rows[index];
}

const BuiltinOverload *builtin_overloads(Builtins *builtins, BuiltinName *name, size_t *count) {
    Entry *entry = (Entry *)name;
    if (!entry->overloads && name->form == FORM_OVERLOADS) {
        OverloadList overloads = {0};
        for (size_t i = 0; i < entry->row_count; i++)
            builtin_expand_row(builtins, name, i, &overloads);
        entry->overloads = overloads.items;
        entry->overload_count = overloads.count;
    }
    *count = entry->overload_count;
    return entry->overloads;
}

const BuiltinOverload *builtin_instantiate(Builtins *builtins, BuiltinName *name,
                                           const Type *result, const Type *const *parameters,
                                           size_t count) {
    Arena *arena = &builtins->types->cx->arena;
    const Entry *entry = (const Entry *)name;
    BuiltinOverload overload = overload_start(entry, entry->rows[0]);
    overload.result = result;
    overload.parameters = arena_copy(arena, parameters, count * sizeof(Type *));
    overload.count = (uint32_t)count;
    return arena_copy(arena, &overload, sizeof overload);
}

void builtin_visit_names(Builtins *builtins, BuiltinKind kind,
                         void (*visit)(void *user, const char *name), void *user) {
    (void)builtins;
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        const char *previous = "AA";
        for (size_t j = 0; j < families[i]->count; j++) {
            const BuiltinRow *row = &families[i]->rows[j];
            assert(sort_key(previous) <= sort_key(row->name));
            if (kind_of(row) == kind && strcmp(previous, row->name) != 0)
                builtin_pattern_visit(row->name, visit, user);
            previous = row->name;
        }
    }
}
