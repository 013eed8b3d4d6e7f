// Declaration specifiers: storage classes, qualifiers and the base type (C99 6.7.1 to 6.7.4).
#include "parse/parser.h"

// What has been seen of the type so far.
typedef struct {
    const Type *named; // a typedef, a tag or typeof
    uint8_t base;      // the TokenKind of a word such as void, char, int or float; or 0
    uint8_t sign;      // TOKEN_SIGNED, TOKEN_UNSIGNED or 0
    uint8_t longs;
    bool is_short;
    Loc pipe, atomic;
    Qualifiers qualifiers;
} TypeWords;

static const Token *token_at(Parser *p, unsigned distance) {
    return distance ? parser_peek(p, distance) : &p->token;
}

static bool names_type(Parser *p, const Token *token) {
    if (token->kind != TOKEN_IDENTIFIER) return token_is_specifier(token->kind);
    const Decl *decl = sema_lookup(p->sema, token->ident);
    return decl && decl->kind == DECL_TYPEDEF;
}

static bool is_pipe(const Ident *name) {
    return ident_is(name, "pipe") || ident_is(name, "_CL_pipe");
}

// An undeclared name starts a declaration if nothing else would make sense.
static bool is_unknown_type(const Ident *name, const Token *next) {
    if (next->kind == TOKEN_LEFT_PAREN) return ident_is(name, "typeof");
    return next->kind == TOKEN_IDENTIFIER || token_is_specifier(next->kind);
}

bool parser_starts_specifiers(Parser *p, unsigned distance) {
    const Token *token = token_at(p, distance);
    if (token->kind != TOKEN_IDENTIFIER) return token_is_specifier(token->kind);
    const Decl *decl = sema_lookup(p->sema, token->ident);
    if (LIKELY(decl))
        return decl->kind == DECL_TYPEDEF ||
               (UNLIKELY(token->ident->length == 4) && is_pipe(token->ident) &&
                names_type(p, parser_peek(p, distance + 1)));
    return !preprocessor_is_late_macro(token->ident) &&
           is_unknown_type(token->ident, parser_peek(p, distance + 1));
}

static void apply_qualifier(Parser *p, Qualifiers *qualifiers, TokenKind kind, Loc loc) {
    static const uint8_t spaces[] = {SPACE_GLOBAL, SPACE_LOCAL, SPACE_CONSTANT, SPACE_PRIVATE,
                                     SPACE_GENERIC};
    qualifiers->loc = loc;
    if (token_is_c_qualifier(kind)) {
        unsigned flag = QUALIFIER_CONST << (kind - TOKEN_CONST);
        if (qualifiers->flags & flag) lint_repeated_qualifier(sema_lint(p->sema), kind, loc);
        qualifiers->flags |= flag;
    } else if (token_is_address_space(kind)) {
        sema_add_space(p->sema, qualifiers, spaces[kind - TOKEN_GLOBAL], loc);
    } else if (token_is_access(kind)) { // nullability changes nothing
        Access access = ACCESS_READ_ONLY + (kind - TOKEN_READ_ONLY);
        if (qualifiers->has_access && qualifiers->access != access)
            error_at(p->cx, loc, "multiple access qualifiers");
        qualifiers->has_access = true;
        qualifiers->access = access;
    }
}

bool parse_qualifier(Parser *p, Qualifiers *qualifiers) {
    TokenKind kind = p->token.kind;
    if (!token_is_qualifier(kind)) return false;
    p->last_specifier = p->token;
    apply_qualifier(p, qualifiers, kind, advance(p));
    return true;
}

static bool has_type(const TypeWords *words) {
    return words->named || words->base || words->sign || words->longs || words->is_short;
}

static void reject_word(Parser *p, TypeWords *words) {
    if (!words->named || words->named->kind != TYPE_ERROR)
        error_at(p->cx, p->token.loc, "cannot combine '%s' with the type before it",
                 p->token.ident->text);
    words->named = type_basic(p->types, TYPE_ERROR);
}

static void parse_type_word(Parser *p, TypeWords *words) {
    TokenKind kind = p->token.kind;
    bool is_sign = kind == TOKEN_SIGNED || kind == TOKEN_UNSIGNED;
    bool is_repeat = is_sign ? words->sign && words->sign != kind
                             : kind != TOKEN_LONG && kind != TOKEN_SHORT && words->base;
    if (words->named || is_repeat || (kind == TOKEN_LONG && words->longs == 2))
        reject_word(p, words);
    else if (is_sign)
        words->sign = kind;
    else if (kind == TOKEN_LONG)
        words->longs++;
    else if (kind == TOKEN_SHORT)
        words->is_short = true;
    else
        words->base = kind;
    advance(p);
}

// ( type-name | expression ), after typeof or _Atomic
static const Type *parse_type_operand(Parser *p, Specifiers *specifiers) {
    advance(p);
    Loc opener = p->token.loc;
    if (!parser_expect(p, TOKEN_LEFT_PAREN)) return type_basic(p->types, TYPE_ERROR);
    enter_nesting(p);
    sema_begin_unevaluated(p->sema);
    const Type *type = parser_starts_specifiers(p, 0)
                           ? parse_type_name(p)
                           : sema_typeof(p->sema, specifiers, parse_expression(p));
    sema_end_unevaluated(p->sema);
    leave_nesting(p);
    close_bracket(p, TOKEN_RIGHT_PAREN, opener);
    return type;
}

static void parse_storage_class(Parser *p, Specifiers *specifiers) {
    TokenKind kind = p->token.kind;
    Loc loc = advance(p);
    if (kind == TOKEN_AUTO || kind == TOKEN_REGISTER) {
        if (preprocessor_pragmas(p->pp)->storage_classes_enabled) {
            specifiers->automatic_loc = loc;
            return;
        }
        error_at(p->cx, loc, "OpenCL C does not support the '%s' storage class",
                 token_kind_text(kind));
        diagnostic_replace(p->cx, loc, loc, "");
    } else if (specifiers->storage && specifiers->storage != kind) {
        error_at(p->cx, loc, "cannot combine '%s' with '%s'", token_kind_text(kind),
                 token_kind_text(specifiers->storage));
    } else {
        specifiers->storage = kind;
        specifiers->storage_loc = loc;
    }
}

static COLD bool parse_unknown_name(Parser *p, Specifiers *specifiers, TypeWords *words) {
    Ident *name = p->token.ident;
    TokenKind next = parser_peek(p, 1)->kind;
    if (is_pipe(name) && names_type(p, parser_peek(p, 1)) &&
        (!has_type(words) || next != TOKEN_ATTRIBUTE)) {
        words->pipe = advance(p);
        return true;
    }
    if (has_type(words)) return false;
    if (!name->decl && ident_is(name, "generic") && names_type(p, parser_peek(p, 1))) {
        p->token.kind = TOKEN_GENERIC; // not yet a keyword, which sema will say
        return true;
    }
    if (!name->decl && ident_is(name, "typeof") && next == TOKEN_LEFT_PAREN) {
        words->named = parse_type_operand(p, specifiers);
        return true;
    }
    TokenKind keyword =
        name->decl ? TOKEN_IDENTIFIER : sema_cuda_qualifier(p->sema, name, p->token.loc);
    if (keyword != TOKEN_IDENTIFIER) {
        p->token.kind = keyword;
        return true;
    }
    // What a declarator's name is followed by: then it is the type that is missing.
    if (next == TOKEN_LEFT_PAREN || next == TOKEN_ASSIGN || next == TOKEN_SEMICOLON ||
        next == TOKEN_LEFT_BRACKET)
        return false;
    words->named = sema_unknown_type(p->sema, name, advance(p));
    return true;
}

static bool parse_name(Parser *p, Specifiers *specifiers, TypeWords *words) {
    if (has_type(words)) {
        // Only `pipe` and CUDA's qualifiers can follow a type without being the declarator's name.
        const Ident *name = p->token.ident;
        if (LIKELY(name->text[0] != '_') || name->decl ||
            parser_peek(p, 1)->kind != TOKEN_IDENTIFIER)
            return false;
        p->token.kind = sema_cuda_qualifier(p->sema, name, p->token.loc);
        return !at(p, TOKEN_IDENTIFIER);
    }
    Decl *decl = sema_lookup(p->sema, p->token.ident);
    if (!decl || decl->kind != DECL_TYPEDEF) return parse_unknown_name(p, specifiers, words);
    specifiers->typedef_decl = decl;
    words->named = sema_named_type(p->sema, decl, p->token.loc);
    advance(p);
    return true;
}

static void parse_named_type(Parser *p, Specifiers *specifiers, TypeWords *words) {
    if (has_type(words)) reject_word(p, words);
    const Type *type =
        at(p, TOKEN_TYPEOF) ? parse_type_operand(p, specifiers) : parse_tag(p, specifiers);
    if (!words->named) words->named = type;
}

static void parse_atomic(Parser *p, Specifiers *specifiers, TypeWords *words) {
    words->atomic = p->token.loc;
    if (parser_peek(p, 1)->kind == TOKEN_LEFT_PAREN)
        words->named = parse_type_operand(p, specifiers);
    else
        advance(p);
}

static bool parse_specifier(Parser *p, Specifiers *specifiers, TypeWords *words) {
    TokenKind kind = p->token.kind;
    if (kind == TOKEN_IDENTIFIER) return parse_name(p, specifiers, words);
    if (token_is_specifier(kind)) p->last_specifier = p->token;
    if (parse_qualifier(p, &words->qualifiers)) return true;
    // struct S {...} int f(): the semicolon is missing, which the caller will say.
    if (specifiers->defined_tag && (token_is_type_word(kind) || token_is_tag_or_typeof(kind)))
        return false;
    if (token_is_type_word(kind)) {
        parse_type_word(p, words);
    } else if (token_is_tag_or_typeof(kind)) {
        parse_named_type(p, specifiers, words);
    } else if (token_is_storage_class(kind)) {
        if (specifiers->defined_tag && kind == specifiers->storage) return false;
        parse_storage_class(p, specifiers);
    } else if (kind == TOKEN_ATTRIBUTE) {
        parse_attributes(p, &specifiers->attributes);
    } else if (kind == TOKEN_ALIGNAS) {
        parse_alignas(p, &specifiers->attributes);
    } else if (kind == TOKEN_ATOMIC) {
        parse_atomic(p, specifiers, words);
    } else if (kind == TOKEN_COMPLEX) {
        error_at(p->cx, advance(p), "complex and imaginary types are not supported in OpenCL C");
    } else if (token_is_specifier(kind) || kind == TOKEN_EXTENSION) {
        if (specifiers->defined_tag && kind == TOKEN_KERNEL) return false;
        specifiers->is_inline |= kind == TOKEN_INLINE;
        specifiers->is_kernel |= kind == TOKEN_KERNEL;
        specifiers->is_noreturn |= kind == TOKEN_NORETURN;
        specifiers->is_auto_type |= kind == TOKEN_AUTO_TYPE;
        advance(p);
    } else {
        return false;
    }
    return true;
}

// Gives TYPE_ERROR if the words do not go together.
static TypeKind combined_kind(const TypeWords *words) {
    bool is_unsigned = words->sign == TOKEN_UNSIGNED;
    if (!words->base || words->base == TOKEN_INT) {
        if (words->is_short) return words->longs ? TYPE_ERROR : TYPE_SHORT + is_unsigned;
        return TYPE_INT + 2 * words->longs + is_unsigned;
    }
    if (words->is_short || words->longs > (words->base == TOKEN_DOUBLE)) return TYPE_ERROR;
    if (words->base == TOKEN_CHAR) return TYPE_CHAR + is_unsigned;
    if (words->base == TOKEN_INT128) return TYPE_INT128 + is_unsigned;
    if (words->sign) return TYPE_ERROR;
    switch (words->base) {
    case TOKEN_INT128_T: return TYPE_INT128;
    case TOKEN_UINT128_T: return TYPE_UINT128;
    case TOKEN_FLOAT16:
    case TOKEN_HALF: return TYPE_HALF;
    case TOKEN_FLOAT: return TYPE_FLOAT;
    case TOKEN_DOUBLE: return TYPE_DOUBLE;
    default: return words->base == TOKEN_VOID ? TYPE_VOID : TYPE_BOOL;
    }
}

static const Type *base_type(Parser *p, const Specifiers *specifiers, const TypeWords *words) {
    if (words->named) return words->named;
    Loc loc = specifiers->loc;
    if (!has_type(words) && !specifiers->is_auto_type) {
        if (!at(p, TOKEN_IDENTIFIER) && !at(p, TOKEN_STAR) && loc == p->token.loc)
            parser_expected(p, "a type");
        if (p->has_failed) return type_basic(p->types, TYPE_ERROR);
        warn_at(p->cx, WARNING_IMPLICIT_INT, p->token.loc,
                "a type is missing; C99 has no implicit 'int'");
    }
    TypeKind kind = combined_kind(words);
    if (words->base == TOKEN_FLOAT16) sema_allow_half(p->sema);
    if (kind == TYPE_ERROR)
        error_at(p->cx, loc, "these type specifiers cannot be combined");
    else if (words->longs && kind == TYPE_DOUBLE)
        warn_at(p->cx, WARNING_RESERVED_TYPE, loc,
                "'long double' is reserved in OpenCL C; it is taken as 'double'");
    return sema_basic_type(p->sema, kind, loc);
}

// declaration-specifiers: { storage-class | type-specifier | qualifier | attributes | ... }
void parse_specifiers(Parser *p, Specifiers *specifiers) {
    TypeWords words = {0};
    specifiers->loc = p->token.loc;
    if (UNLIKELY(at(p, TOKEN_LEFT_BRACKET))) parse_attributes(p, &specifiers->attributes);
    while (parse_specifier(p, specifiers, &words)) continue;

    const Type *type = base_type(p, specifiers, &words);
    if (specifiers->attributes) {
        type = sema_attributed_type(p->sema, type, specifiers->attributes);
        parser_take_attribute_space(p, specifiers->attributes, &words.qualifiers);
        specifiers->attributes->vector_size = 0;
    }
    if (words.atomic) type = sema_atomic_type(p->sema, type, words.atomic);
    if (words.pipe) type = sema_pipe_type(p->sema, type, words.pipe);
    Qualifiers qualifiers = words.qualifiers;
    bool is_qualified = qualifiers.flags || qualifiers.space || qualifiers.has_access;
    specifiers->type = is_qualified ? sema_qualify(p->sema, type, qualifiers) : type;
}
