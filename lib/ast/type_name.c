// Spells types the way declarations do. Reflection names every member's type, so this avoids
// printf.
#include "ast/ast.h"

const char *space_name(AddressSpace space) {
    static const char names[][11] = {
        [SPACE_NONE] = "__private",  [SPACE_PRIVATE] = "__private",
        [SPACE_GLOBAL] = "__global", [SPACE_CONSTANT] = "__constant",
        [SPACE_LOCAL] = "__local",   [SPACE_GENERIC] = "__generic",
    };
    return names[space];
}

static const char *basic_name(TypeKind kind) {
    static const char names[TYPE_BASIC_COUNT][19] = {
        "<error>",
        "void",
        "bool",
        "char",
        "uchar",
        "short",
        "ushort",
        "int",
        "uint",
        "long",
        "ulong",
        "long long",
        "unsigned long long",
        "half",
        "float",
        "double",
        "sampler_t",
        "event_t",
        "queue_t",
        "clk_event_t",
        "reserve_id_t",
    };
    return names[kind];
}

static const char *access_name(Access access) {
    static const char names[][13] = {"__read_only", "__write_only", "__read_write"};
    return names[access];
}

static const char *decimal(Arena *arena, uint64_t number) {
    char digits[20], *end = digits + sizeof digits, *first = end;
    do *--first = (char)('0' + number % 10);
    while (number /= 10);
    return arena_string(arena, first, (size_t)(end - first));
}

static const char *image_name(Arena *arena, const Type *type) {
    static const char dimensions[][10] = {"1d", "2d", "3d", "1d_buffer"};
    return ARENA_JOIN(
        arena, access_name(type->access), " image", dimensions[type->shape & IMAGE_DIMENSION_MASK],
        type->shape & IMAGE_ARRAY ? "_array" : "", type->shape & IMAGE_MSAA ? "_msaa" : "",
        type->shape & IMAGE_DEPTH ? "_depth" : "", "_t");
}

static const char *tag_name(Arena *arena, const Tag *tag) {
    if (tag->is_named_by_typedef) return tag->name->text;
    const char *keyword = tag->is_union ? "union " : "struct ";
    return ARENA_JOIN(arena, tag->is_enum ? "enum " : keyword,
                      tag->name ? tag->name->text : "(unnamed)");
}

// Messages and reflection spell out all. People leave out underscores, and the default space.
typedef enum { STYLE_FULL, STYLE_SHORT } Style;

static const char *styled(const char *word, Style style) {
    return style == STYLE_SHORT ? word + strlen("__") : word;
}

static const char *specifier_name(Context *cx, const Type *type, Style style) {
    Arena *arena = &cx->arena;
    if (type->tag) return tag_name(arena, type->tag);
    switch (type->kind) {
    case TYPE_IMAGE: return styled(image_name(arena, type), style);
    case TYPE_PIPE:
        return ARENA_JOIN(arena, styled(access_name(type->access), style), " pipe ",
                          type_name(cx, type->element));
    case TYPE_VECTOR:
        return ARENA_JOIN(arena, basic_name(type->element->kind), decimal(arena, type->lanes));
    case TYPE_ATOMIC: return ARENA_JOIN(arena, "atomic_", type_name(cx, type->element));
    default: return basic_name(type->kind);
    }
}

// Each word is followed by a space.
static const char *qualifier_words(Context *cx, unsigned qualifiers, AddressSpace space,
                                   Style style) {
    Arena *arena = &cx->arena;
    if (style == STYLE_SHORT &&
        space == (has_feature(cx, FEATURE_GENERIC_ADDRESS_SPACE) ? SPACE_GENERIC : SPACE_PRIVATE))
        space = SPACE_NONE;
    if (!qualifiers && !space) return "";
    return ARENA_JOIN(arena, qualifiers & QUALIFIER_CONST ? "const " : "",
                      qualifiers & QUALIFIER_VOLATILE ? "volatile " : "",
                      qualifiers & QUALIFIER_RESTRICT ? "restrict " : "",
                      space ? styled(space_name(space), style) : "", space ? " " : "");
}

const char *type_list_name(Context *cx, const Type *const *types, size_t count) {
    Buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        if (i) buffer_append_string(cx, &text, ", ");
        buffer_append_string(cx, &text, type_name(cx, types[i]));
    }
    return buffer_finish(cx, &text);
}

static const char *parameter_list(Context *cx, const Type *function) {
    if (!function->count) return function->is_variadic ? "..." : "void";
    return ARENA_JOIN(&cx->arena, type_list_name(cx, function->parameters, function->count),
                      function->is_variadic ? ", ..." : "");
}

static const char *declare(Context *cx, const Type *type, const Type *named, const char *name,
                           const char *declarator, Style style) {
    Arena *arena = &cx->arena;
    unsigned qualifiers = 0;
    AddressSpace space = SPACE_NONE;
    for (;; type = type->element) {
        qualifiers |= type->qualifiers;
        if (type->space) space = type->space;
        if (named && type->bare == named->bare) {
            qualifiers &= ~named->qualifiers;
            if (space == named->space) space = SPACE_NONE;
            break;
        }
        if (type->kind == TYPE_POINTER || type->kind == TYPE_BLOCK) {
            declarator = ARENA_JOIN(arena, type->kind == TYPE_BLOCK ? "^" : "*",
                                    qualifier_words(cx, qualifiers, space, style), declarator);
            if (type->element->kind == TYPE_ARRAY || type->element->kind == TYPE_FUNCTION)
                declarator = ARENA_JOIN(arena, "(", declarator, ")");
            qualifiers = 0;
            space = SPACE_NONE;
        } else if (type->kind == TYPE_ARRAY) {
            declarator = ARENA_JOIN(arena, declarator, "[",
                                    type->is_unsized ? "" : decimal(arena, type->count), "]");
        } else if (type->kind == TYPE_FUNCTION) {
            declarator = ARENA_JOIN(arena, declarator, "(", parameter_list(cx, type), ")");
        } else {
            break;
        }
    }
    if (named && type->bare != named->bare) return NULL;
    char *text = ARENA_JOIN(arena, qualifier_words(cx, qualifiers, space, style),
                            named ? name : specifier_name(cx, type, style),
                            *declarator == '[' ? "" : " ", declarator);
    size_t length = strlen(text);
    if (text[length - 1] == ' ') text[length - 1] = '\0';
    return text;
}

const char *type_name_using(Context *cx, const Type *type, const Type *named, const char *name) {
    return declare(cx, type, named, name, "", STYLE_FULL);
}

const char *type_declaration(Context *cx, const Type *type, const Decl *typedef_decl,
                             const char *declarator) {
    const char *text = typedef_decl && typedef_decl->type->kind != TYPE_IMAGE
                           ? declare(cx, type, typedef_decl->type, typedef_decl->name->text,
                                     declarator, STYLE_SHORT)
                           : NULL;
    return text ? text : declare(cx, type, NULL, NULL, declarator, STYLE_SHORT);
}

const char *type_name(Context *cx, const Type *type) {
    bool is_one_word = type == type->bare && (type->kind < TYPE_POINTER || type->tag);
    return is_one_word ? specifier_name(cx, type, STYLE_FULL)
                       : type_name_using(cx, type, NULL, NULL);
}
