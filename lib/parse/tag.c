// Struct, union and enum specifiers (C99 6.7.2.1 and 6.7.2.2).
#include "parse/parser.h"

// member-declaration: specifiers [ member { , member } ] ;
// member: declarator | [ declarator ] : constant-expression
static void parse_member_declaration(Parser *p) {
    Specifiers specifiers = {0};
    parse_specifiers(p, &specifiers);
    if (specifiers.storage || specifiers.is_inline || specifiers.is_kernel ||
        specifiers.is_auto_type)
        error_at(p->cx, specifiers.loc,
                 "a member cannot have a storage class or function specifier");
    do {
        Declarator declarator = {
            .loc = specifiers.loc, .type = specifiers.type, .attributes = specifiers.attributes};
        if (!at(p, TOKEN_SEMICOLON) && !at(p, TOKEN_COLON))
            parse_declarator(p, &specifiers, NAME_REQUIRED, &declarator);
        if (at(p, TOKEN_COLON)) {
            Loc colon = advance(p);
            Expr *width = parse_conditional(p);
            parse_attributes(p, &declarator.attributes);
            sema_bit_field(p->sema, &specifiers, &declarator, width, colon);
        } else {
            sema_member(p->sema, &specifiers, &declarator);
        }
    } while (accept(p, TOKEN_COMMA));
    if (!at(p, TOKEN_RIGHT_BRACE)) parser_expect_semicolon(p, "a member");
}

static void parse_members(Parser *p, Tag *tag, Attributes *attributes) {
    unsigned pack = preprocessor_pragmas(p->pp)->pack;
    Loc opener = advance(p);
    size_t start = sema_begin_members(p->sema);
    while (!at(p, TOKEN_RIGHT_BRACE) && !at(p, TOKEN_END)) {
        if (at(p, TOKEN_STATIC_ASSERT))
            parse_static_assert(p);
        else if (!accept(p, TOKEN_SEMICOLON))
            parse_member_declaration(p);
        if (p->has_failed) parser_recover_at_statement(p);
    }
    close_bracket(p, TOKEN_RIGHT_BRACE, opener);
    parse_attributes(p, &attributes);
    sema_end_record(p->sema, tag, start, attributes, pack);
}

// enumerator: identifier attributes [ = constant-expression ]
static void parse_enumerators(Parser *p, Tag *tag, const Type *fixed_type, Attributes *attributes) {
    Loc opener = advance(p);
    size_t start = p->declarations.count;
    Decl *previous = NULL;
    do {
        if (previous && at(p, TOKEN_RIGHT_BRACE)) break;
        if (!at(p, TOKEN_IDENTIFIER)) {
            parser_expected(p, "an enumerator");
            break;
        }
        Ident *name = p->token.ident;
        Loc loc = advance(p);
        parse_attributes(p, &(Attributes *){NULL});
        Expr *value = accept(p, TOKEN_ASSIGN) ? parse_conditional(p) : NULL;
        previous = sema_enumerator(p->sema, name, loc, value, previous);
        LIST_PUSH(p->cx, &p->declarations, previous);
    } while (accept(p, TOKEN_COMMA));
    close_bracket(p, TOKEN_RIGHT_BRACE, opener);
    parse_attributes(p, &attributes);
    sema_end_enum(p->sema, tag, p->declarations.items + start, p->declarations.count - start,
                  fixed_type, attributes);
    p->declarations.count = start;
}

// ( struct | union | enum ) attributes [ identifier ] [ : type-name ] [ { ... } attributes ]
const Type *parse_tag(Parser *p, Specifiers *specifiers) {
    TagKind kind = TAG_STRUCT + (p->token.kind - TOKEN_STRUCT);
    Loc loc = advance(p);
    Attributes *attributes = NULL;
    parse_attributes(p, &attributes);
    Ident *name = at(p, TOKEN_IDENTIFIER) ? p->token.ident : NULL;
    if (name) loc = advance(p);

    enter_nesting(p);
    const Type *fixed_type = NULL, *type = type_basic(p->types, TYPE_ERROR);
    if (kind == TAG_ENUM && at(p, TOKEN_COLON) && parser_starts_specifiers(p, 1)) {
        advance(p);
        fixed_type = parse_type_name(p);
    }
    if (at(p, TOKEN_LEFT_BRACE)) {
        Tag *tag = specifiers->defined_tag = sema_tag(p->sema, kind, TAG_DEFINITION, name, loc);
        if (kind == TAG_ENUM)
            parse_enumerators(p, tag, fixed_type, attributes);
        else
            parse_members(p, tag, attributes);
        type = tag->type;
    } else if (name && !fixed_type) {
        TagUse use = at(p, TOKEN_SEMICOLON) ? TAG_DECLARATION : TAG_REFERENCE;
        type = sema_tag(p->sema, kind, use, name, loc)->type;
        sema_tag_attributes(type->tag, attributes);
    } else {
        parser_expected(p, name ? "'{'" : "a name or '{'");
    }
    leave_nesting(p);
    return type;
}
