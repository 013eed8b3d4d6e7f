// Spells types the way declarations do.
#include "ast/type.h"

const char *space_name(AddressSpace space) {
    static const char names[][11] = {
        [SPACE_NONE] = "__private",  [SPACE_PRIVATE] = "__private",
        [SPACE_GLOBAL] = "__global", [SPACE_CONSTANT] = "__constant",
        [SPACE_LOCAL] = "__local",   [SPACE_GENERIC] = "__generic",
    };
    return names[space];
}

static const char *basic_name(TypeKind kind) {
    static const char names[TYPE_BASIC_COUNT][13] = {
        "<error>",   "void",    "bool",    "char",        "uchar",        "short", "ushort",
        "int",       "uint",    "long",    "ulong",       "half",         "float", "double",
        "sampler_t", "event_t", "queue_t", "clk_event_t", "reserve_id_t",
    };
    return names[kind];
}

static const char *access_name(Access access) {
    static const char names[][13] = {"__read_only", "__write_only", "__read_write"};
    return names[access];
}

static const char *image_name(Context *cx, const Type *type) {
    static const char dimensions[][10] = {"1d", "2d", "3d", "1d_buffer"};
    return arena_format(
        &cx->arena, "%s image%s%s%s%s_t", access_name(type->access),
        dimensions[type->shape & IMAGE_DIMENSION_MASK], type->shape & IMAGE_ARRAY ? "_array" : "",
        type->shape & IMAGE_MSAA ? "_msaa" : "", type->shape & IMAGE_DEPTH ? "_depth" : "");
}

static const char *tag_name(Context *cx, const Tag *tag) {
    if (tag->is_named_by_typedef) return tag->name->text;
    const char *keyword = tag->is_enum ? "enum" : tag->is_union ? "union" : "struct";
    return arena_format(&cx->arena, "%s %s", keyword, tag->name ? tag->name->text : "(unnamed)");
}

static const char *specifier_name(Context *cx, const Type *type) {
    if (type->tag) return tag_name(cx, type->tag);
    switch (type->kind) {
    case TYPE_IMAGE: return image_name(cx, type);
    case TYPE_PIPE:
        return arena_format(&cx->arena, "%s pipe %s", access_name(type->access),
                            type_name(cx, type->element));
    case TYPE_VECTOR:
        return arena_format(&cx->arena, "%s%u", basic_name(type->element->kind), type->lanes);
    case TYPE_ATOMIC: return arena_format(&cx->arena, "atomic_%s", type_name(cx, type->element));
    default: return basic_name(type->kind);
    }
}

// Each word is followed by a space.
static const char *qualifier_words(Context *cx, unsigned qualifiers, AddressSpace space) {
    return arena_format(&cx->arena, "%s%s%s%s%s", qualifiers & QUALIFIER_CONST ? "const " : "",
                        qualifiers & QUALIFIER_VOLATILE ? "volatile " : "",
                        qualifiers & QUALIFIER_RESTRICT ? "restrict " : "",
                        space ? space_name(space) : "", space ? " " : "");
}

static const char *parameter_list(Context *cx, const Type *function) {
    Buffer text = {0};
    for (size_t i = 0; i < function->count; i++)
        buffer_format(cx, &text, "%s%s", i ? ", " : "", type_name(cx, function->parameters[i]));
    if (function->is_variadic) buffer_append_string(cx, &text, function->count ? ", ..." : "...");
    if (!text.count) buffer_append_string(cx, &text, "void");
    return buffer_finish(cx, &text);
}

const char *type_name(Context *cx, const Type *type) {
    Arena *arena = &cx->arena;
    const char *declarator = "";
    unsigned qualifiers = 0;
    AddressSpace space = SPACE_NONE;
    for (;; type = type->element) {
        qualifiers |= type->qualifiers;
        if (type->space) space = type->space;
        if (type->kind == TYPE_POINTER || type->kind == TYPE_BLOCK) {
            declarator = arena_format(arena, "%c%s%s", type->kind == TYPE_BLOCK ? '^' : '*',
                                      qualifier_words(cx, qualifiers, space), declarator);
            if (type->element->kind == TYPE_ARRAY || type->element->kind == TYPE_FUNCTION)
                declarator = arena_format(arena, "(%s)", declarator);
            qualifiers = 0;
            space = SPACE_NONE;
        } else if (type->kind == TYPE_ARRAY) {
            declarator = type->is_unsized ? arena_format(arena, "%s[]", declarator)
                                          : arena_format(arena, "%s[%llu]", declarator,
                                                         (unsigned long long)type->count);
        } else if (type->kind == TYPE_FUNCTION) {
            declarator = arena_format(arena, "%s(%s)", declarator, parameter_list(cx, type));
        } else {
            break;
        }
    }
    char *name = arena_format(arena, "%s%s%s%s", qualifier_words(cx, qualifiers, space),
                              specifier_name(cx, type), *declarator == '[' ? "" : " ", declarator);
    size_t length = strlen(name);
    if (name[length - 1] == ' ') name[length - 1] = '\0';
    return name;
}
