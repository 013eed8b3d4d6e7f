// GNU attributes and link names.
#include "parse/parser.h"

static bool takes_expressions(AttributeKind kind) {
    return kind != ATTRIBUTE_ENDIAN && kind < ATTRIBUTE_IGNORED_ALIGN_VALUE;
}

// attribute: name [ ( arguments ) ]
static void parse_attribute(Parser *p, Attributes *attributes) {
    const Ident *name = p->token.ident;
    Loc loc = advance(p);
    AttributeKind kind = sema_attribute_named(name);
    if (kind == ATTRIBUTE_COUNT)
        warn_at(p->cx, WARNING_UNKNOWN_ATTRIBUTES, loc, "unknown attribute '%s' ignored",
                name->text);
    size_t start = p->expressions.count;
    bool is_sound = kind != ATTRIBUTE_COUNT;
    if (at(p, TOKEN_LEFT_PAREN) && kind == ATTRIBUTE_VEC_TYPE_HINT) {
        Loc opener = advance(p);
        sema_vector_type_hint(p->sema, attributes, parse_type_name(p), loc);
        close_bracket(p, TOKEN_RIGHT_PAREN, opener);
        return;
    }
    if (at(p, TOKEN_LEFT_PAREN) && takes_expressions(kind))
        is_sound = parse_arguments(p, advance(p));
    else if (at(p, TOKEN_LEFT_PAREN))
        skip_brackets(p);
    if (is_sound)
        sema_attribute(p->sema, attributes, kind, loc, p->expressions.items + start,
                       p->expressions.count - start);
    p->expressions.count = start;
}

static Attributes *copy_of(Parser *p, const Attributes *attributes) {
    Attributes *copy = ARENA_NEW(&p->cx->arena, Attributes);
    if (attributes) *copy = *attributes;
    return copy;
}

// attributes: { __attribute__ ( ( [attribute] { , [attribute] } ) ) }
void parse_attributes(Parser *p, Attributes **attributes) {
    if (!at(p, TOKEN_ATTRIBUTE)) return;
    *attributes = copy_of(p, *attributes);
    enter_nesting(p);
    while (accept(p, TOKEN_ATTRIBUTE)) {
        Loc outer = p->token.loc;
        if (!expect(p, TOKEN_LEFT_PAREN)) break;
        Loc inner = p->token.loc;
        if (expect(p, TOKEN_LEFT_PAREN)) {
            do {
                if (at(p, TOKEN_IDENTIFIER) || token_is_keyword(p->token.kind))
                    parse_attribute(p, *attributes);
            } while (accept(p, TOKEN_COMMA));
            close_bracket(p, TOKEN_RIGHT_PAREN, inner);
        }
        close_bracket(p, TOKEN_RIGHT_PAREN, outer);
    }
    leave_nesting(p);
}

// _Alignas ( type-name | constant-expression )
void parse_alignas(Parser *p, Attributes **attributes) {
    Loc loc = advance(p), opener = p->token.loc;
    if (!expect(p, TOKEN_LEFT_PAREN)) return;
    enter_nesting(p);
    Expr *alignment = starts_specifiers(p, 0)
                          ? sema_trait(p->sema, TRAIT_ALIGNMENT, parse_type_name(p), NULL, loc, loc)
                          : parse_conditional(p);
    leave_nesting(p);
    close_bracket(p, TOKEN_RIGHT_PAREN, opener);
    if (alignment->kind == EXPR_INTEGER && !alignment->integer) return;
    *attributes = copy_of(p, *attributes);
    sema_attribute(p->sema, *attributes, ATTRIBUTE_ALIGNED, loc, &alignment, 1);
}

// __asm__ ( string )
void parse_link_name(Parser *p, Attributes **attributes) {
    advance(p);
    Loc opener = p->token.loc;
    if (!expect(p, TOKEN_LEFT_PAREN)) return;
    Buffer name = {0};
    if (parse_strings(p, &name) && (!name.count || memchr(name.items, '\0', name.count)))
        error_at(p->cx, p->previous, "a link name cannot be empty or hold a null character");
    *attributes = copy_of(p, *attributes);
    (*attributes)->link_name = buffer_finish(p->cx, &name);
    close_bracket(p, TOKEN_RIGHT_PAREN, opener);
}
