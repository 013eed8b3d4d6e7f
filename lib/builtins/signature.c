// Expands a row's signature, in the notation of builtins/row.h, into overloads.
#include "builtins/internal.h"
#include "builtins/pattern.h"

enum { MOST_TERMS = 15, WIDTH_OF_T = 0xff };

// Letters stand for themselves.
enum {
    BASE_NAMED,
    BASE_IMAGE,
    BASE_TEXEL,
    BASE_COORDINATE,
    BASE_POSITION,
    BASE_GRADIENT,
    BASE_EXTENT
};

#define BIT(n) (1U << (n))

typedef struct {
    const Type *named;
    uint8_t base;
    uint8_t lanes; // 0 to keep those of the base
    uint8_t qualifiers;
    uint8_t choices; // a set of AddressSpace or of Access; 0 if there is nothing to choose
    uint8_t chosen;
    bool is_atomic, is_pointer;
} Term;

typedef struct {
    Builtins *builtins;
    Types *types;
    const BuiltinOverload *common;
    OverloadList *overloads;
    Term terms[MOST_TERMS];  // the result, then the parameters
    unsigned count;          // of terms
    unsigned fewest;         // terms that a call must have
    unsigned first_explicit; // the term after '|', or 0
    bool features_follow_space;
    // The member of the row's set that is being expanded.
    TypeKind kind;
    unsigned lanes, shape;
    const Type *type; // T
} Expansion;

typedef struct {
    const char *text;
    uint8_t base, qualifiers;
    uint8_t choices, choices_with_generic;
} Word;

enum {
    GLOBAL = BIT(SPACE_GLOBAL),
    LOCAL = BIT(SPACE_LOCAL),
    PRIVATE = BIT(SPACE_PRIVATE),
    GENERIC = BIT(SPACE_GENERIC),
    READ_ONLY = BIT(ACCESS_READ_ONLY),
    WRITE_ONLY = BIT(ACCESS_WRITE_ONLY),
    READ_WRITE = BIT(ACCESS_READ_WRITE),
};

static const Word words[] = {
    {"any", .choices = GLOBAL | LOCAL | PRIVATE, .choices_with_generic = GENERIC},
    {"const", .qualifiers = QUALIFIER_CONST},
    {"constant", .choices = BIT(SPACE_CONSTANT)},
    {"coordinate", .base = BASE_COORDINATE},
    {"each", .choices = GLOBAL | LOCAL, .choices_with_generic = GLOBAL | LOCAL | GENERIC},
    {"extent", .base = BASE_EXTENT},
    {"generic", .choices = GENERIC},
    {"global", .choices = GLOBAL},
    {"gradient", .base = BASE_GRADIENT},
    {"image", .base = BASE_IMAGE},
    {"local", .choices = LOCAL},
    {"own", .choices = PRIVATE, .choices_with_generic = GENERIC},
    {"position", .base = BASE_POSITION},
    {"private", .choices = PRIVATE},
    {"readable", .choices = READ_ONLY | READ_WRITE},
    {"sampled", .choices = READ_ONLY},
    {"shared", .choices = GLOBAL | LOCAL, .choices_with_generic = GENERIC},
    {"texel", .base = BASE_TEXEL},
    {"volatile", .qualifiers = QUALIFIER_VOLATILE},
    {"writable", .choices = WRITE_ONLY | READ_WRITE},
};

static void apply_word(Expansion *expansion, Term *term, const char *text) {
    if (strcmp(text, "atomic") == 0) {
        term->is_atomic = true;
        return;
    }
    const Word *word = words, *end = words + COUNT_OF(words);
    while (word < end && (word->text[0] != text[0] || strcmp(word->text, text) != 0)) word++;
    if (word == end) {
        term->named = builtin_type_named(expansion->builtins, text);
        return;
    }
    term->base = word->base;
    term->qualifiers |= word->qualifiers;
    bool has_generic = has_feature(expansion->types->cx, FEATURE_GENERIC_ADDRESS_SPACE);
    term->choices |=
        has_generic && word->choices_with_generic ? word->choices_with_generic : word->choices;
    if (strcmp(text, "each") == 0) expansion->features_follow_space = true;
    if (word->base == BASE_IMAGE && !term->choices)
        term->choices = READ_ONLY | WRITE_ONLY | READ_WRITE;
}

static bool is_in_word(char c) { return (c >= 'a' && c <= 'z') || c == '_'; }

// Returns the place of the separator after the term.
static const char *parse_term(Expansion *expansion, Term *term, const char *text) {
    for (;;) {
        if (is_in_word(*text)) {
            char word[BUILTIN_NAME_LIMIT];
            size_t length = 0;
            while (is_in_word(*text)) word[length++] = *text++;
            word[length] = '\0';
            apply_word(expansion, term, word);
            continue;
        }
        if (*text == 'N')
            term->lanes = WIDTH_OF_T;
        else if (*text >= 'A' && *text <= 'Z')
            term->base = (uint8_t)*text;
        else if (*text >= '0' && *text <= '9')
            term->lanes = (uint8_t)(term->lanes * 10 + *text - '0');
        else if (*text == '*')
            term->is_pointer = true;
        else if (*text != ' ')
            return text;
        text++;
    }
}

static void parse_signature(Expansion *expansion, const char *text) {
    for (;; text++) {
        assert(expansion->count < MOST_TERMS);
        text = parse_term(expansion, &expansion->terms[expansion->count++], text);
        if (*text == ')' || text[1] == ')') break;
        if (*text == '?' && !expansion->fewest) expansion->fewest = expansion->count;
        if (*text == '|') {
            expansion->first_explicit = expansion->count;
            if (!expansion->common->parts.is_explicit) break;
        }
    }
    if (!expansion->fewest) expansion->fewest = expansion->count;
}

_Static_assert(TYPE_UCHAR == TYPE_CHAR + 1 && TYPE_ULONG == TYPE_CHAR + 7,
               "the integer kinds come in pairs, signed first, each twice as wide as the last");

static TypeKind signed_kind(TypeKind kind) {
    switch (kind) {
    case TYPE_CHAR:
    case TYPE_UCHAR: return TYPE_CHAR;
    case TYPE_SHORT:
    case TYPE_USHORT:
    case TYPE_HALF: return TYPE_SHORT;
    case TYPE_INT:
    case TYPE_UINT:
    case TYPE_FLOAT: return TYPE_INT;
    default: return TYPE_LONG;
    }
}

static TypeKind term_kind(const Expansion *expansion, const Term *term) {
    switch (term->base) {
    case BASE_NAMED: return term->named->kind;
    case BASE_EXTENT:
    case BASE_COORDINATE: return TYPE_INT;
    case BASE_POSITION:
    case BASE_GRADIENT: return TYPE_FLOAT;
    case 'D': return expansion->common->parts.kind;
    case 'I': return signed_kind(expansion->kind);
    case 'U': return signed_kind(expansion->kind) + 1;
    case 'W': return expansion->kind + 2;
    case 'R': return expansion->lanes == 1 ? TYPE_INT : signed_kind(expansion->kind);
    default: return expansion->kind;
    }
}

static unsigned term_lanes(const Expansion *expansion, const Term *term) {
    if (term->lanes) return term->lanes == WIDTH_OF_T ? expansion->lanes : term->lanes;
    unsigned dimensions = (expansion->shape & IMAGE_DIMENSION_MASK) % IMAGE_BUFFER + 1;
    switch (term->base) {
    case 'S': return 1;
    case BASE_TEXEL: return expansion->shape & IMAGE_DEPTH ? 1 : 4;
    case BASE_COORDINATE:
    case BASE_POSITION:
        dimensions += (expansion->shape & IMAGE_ARRAY) != 0;
        return dimensions == 3 ? 4 : dimensions;
    case BASE_GRADIENT:
    case BASE_EXTENT: return dimensions == 3 ? 4 : dimensions;
    default: return expansion->lanes;
    }
}

static const Type *term_type(const Expansion *expansion, const Term *term) {
    Types *types = expansion->types;
    if (term->base == BASE_IMAGE) return type_image(types, expansion->shape, term->chosen);
    if (term->base == 'T' && !term->is_pointer) return expansion->type;
    const Type *type = term->named;
    if (!type || term->lanes)
        type = type_vector(types, term_kind(expansion, term), term_lanes(expansion, term));
    if (term->is_atomic) type = type_atomic(types, type);
    if (!term->is_pointer) return type;
    return type_pointer(types, type_qualified(types, type, term->qualifiers, term->chosen));
}

// Adds the overload that has the first `count` terms.
static void add_overload(Expansion *expansion, unsigned count) {
    Context *cx = expansion->types->cx;
    OverloadList *overloads = expansion->overloads;
    LIST_RESERVE(cx, overloads, 1);
    BuiltinOverload *overload = &overloads->items[overloads->count++];
    *overload = *expansion->common;
    const Type **types = arena_allocate(&cx->arena, count * sizeof(Type *));
    for (unsigned i = 0; i < count; i++) types[i] = term_type(expansion, &expansion->terms[i]);
    overload->result = types[0];
    overload->parameters = types + 1;
    overload->count = count - 1;

    Requirement *requirement = &overload->requirement;
    if (expansion->features_follow_space) {
        if (expansion->terms[1].chosen == SPACE_LOCAL) requirement->feature = FEATURE_NONE;
        if (expansion->terms[1].chosen == SPACE_GLOBAL) requirement->second_feature = FEATURE_NONE;
    }
    Feature for_t = feature_for_kind(expansion->kind);
    Feature for_result = feature_for_kind(type_lane(types[0])->kind);
    if (for_t) requirement_add(requirement, for_t);
    if (for_result != for_t) requirement_add(requirement, for_result);
    if (expansion->first_explicit) {
        // An atomic operation that names no order or no scope uses these.
        if (!overload->parts.is_explicit)
            requirement_add(requirement, FEATURE_ATOMIC_ORDER_SEQ_CST);
        if (count == expansion->fewest) requirement_add(requirement, FEATURE_ATOMIC_SCOPE_DEVICE);
    }
}

// Goes through the spaces and accesses of the terms from `index` on.
static void expand_choices(Expansion *expansion, unsigned index) {
    while (index < expansion->count && !expansion->terms[index].choices) index++;
    if (index == expansion->count) {
        for (unsigned count = expansion->fewest; count <= expansion->count; count++)
            add_overload(expansion, count);
        return;
    }
    Term *term = &expansion->terms[index];
    for (unsigned rest = term->choices; rest; rest &= rest - 1) {
        term->chosen = (uint8_t)__builtin_ctz(rest);
        expand_choices(expansion, index + 1);
    }
}

static void expand_member(Expansion *expansion) {
    if (expansion->kind)
        expansion->type = type_vector(expansion->types, expansion->kind, expansion->lanes);
    expand_choices(expansion, 0);
}

static void expand_widths_and_shapes(Expansion *expansion, uint32_t set) {
    static const uint8_t widths[] = {1, 2, 3, 4, 8, 16};
    // clang-format off
    static const uint8_t shapes[] = {
        IMAGE_2D,                            IMAGE_2D | IMAGE_ARRAY,
        IMAGE_1D,                            IMAGE_1D | IMAGE_ARRAY,
        IMAGE_BUFFER,                        IMAGE_3D,
        IMAGE_2D | IMAGE_DEPTH,              IMAGE_2D | IMAGE_DEPTH | IMAGE_ARRAY,
        IMAGE_2D | IMAGE_MSAA,               IMAGE_2D | IMAGE_MSAA | IMAGE_ARRAY,
        IMAGE_2D | IMAGE_MSAA | IMAGE_DEPTH, IMAGE_2D | IMAGE_MSAA | IMAGE_DEPTH | IMAGE_ARRAY,
    };
    // clang-format on
    expansion->lanes = MAX(expansion->common->parts.lanes, 1);
    uint32_t rest = set & (ANY_WIDTH | ALL_IMAGES);
    if (!rest) expand_member(expansion);
    for (; rest; rest &= rest - 1) {
        int bit = __builtin_ctz(rest);
        if (bit < FIRST_SHAPE_BIT)
            expansion->lanes = widths[bit - FIRST_WIDTH_BIT];
        else
            expansion->shape = shapes[bit - FIRST_SHAPE_BIT];
        expand_member(expansion);
    }
}

void builtin_expand_signature(Builtins *builtins, const BuiltinRow *row,
                              const BuiltinOverload *common, OverloadList *overloads) {
    Expansion expansion = {
        .builtins = builtins, .types = builtins->types, .common = common, .overloads = overloads};
    parse_signature(&expansion, row->signature);
    uint32_t set = row->types;
    if (!(set & NUMBERS)) expand_widths_and_shapes(&expansion, set);
    for (uint32_t rest = set & NUMBERS; rest; rest &= rest - 1) {
        expansion.kind = TYPE_CHAR + __builtin_ctz(rest);
        expand_widths_and_shapes(&expansion, set);
    }
}
