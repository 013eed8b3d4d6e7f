// Attributes, in the forms of GNU C and of C23, and link names.
#include "lex/lexer.h"
#include "parse/parser.h"

static bool takes_expressions(AttributeKind kind) {
    return kind != ATTRIBUTE_ENDIAN && kind < ATTRIBUTE_IGNORED_ALIGN_VALUE;
}

// A vendor's attribute means nothing here, but reflection passes its spelling on.
static void parse_unknown_attribute(Parser *p, KernelAttributes *kernel) {
    enum { MAX_KEPT_LENGTH = 4096 };
    sema_unknown_attribute(p->sema, p->token.ident, p->token.loc);
    Buffer text = {0};
    if (kernel->unknown) buffer_format(p->cx, &text, "%s ", kernel->unknown);
    size_t depth = 0;
    do {
        depth += at(p, TOKEN_LEFT_PAREN);
        depth -= at(p, TOKEN_RIGHT_PAREN);
        if (text.count <= MAX_KEPT_LENGTH) token_append(p->cx, &text, &p->token);
        advance(p);
    } while (depth ? !at(p, TOKEN_END) && !at(p, TOKEN_SEMICOLON) : at(p, TOKEN_LEFT_PAREN));
    if (text.count <= MAX_KEPT_LENGTH)
        kernel->unknown = arena_string(&p->cx->arena, text.items, text.count);
    LIST_RELEASE(p->cx, &text);
}

// attribute: name [ ( arguments ) ]
static void parse_attribute(Parser *p, Attributes *attributes, AttributeKind kind) {
    if (kind == ATTRIBUTE_COUNT) {
        parse_unknown_attribute(p, &attributes->kernel);
        return;
    }
    Loc loc = advance(p);
    size_t start = p->expressions.count;
    bool is_sound = true;
    if (at(p, TOKEN_LEFT_PAREN) && kind == ATTRIBUTE_VEC_TYPE_HINT) {
        Loc opener = advance(p);
        sema_vector_type_hint(p->sema, attributes, parse_type_name(p), loc);
        close_bracket(p, TOKEN_RIGHT_PAREN, opener);
        return;
    }
    if (at(p, TOKEN_LEFT_PAREN) && takes_expressions(kind))
        is_sound = parse_arguments(p, advance(p));
    else if (at(p, TOKEN_LEFT_PAREN))
        parser_skip_brackets(p);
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

static bool at_word(const Parser *p) {
    return at(p, TOKEN_IDENTIFIER) || token_is_keyword(p->token.kind);
}

// __attribute__ ( ( [attribute] { , [attribute] } ) )
static void parse_gnu_attributes(Parser *p, Attributes *attributes) {
    advance(p);
    Loc outer = p->token.loc;
    if (!parser_expect(p, TOKEN_LEFT_PAREN)) return;
    Loc inner = p->token.loc;
    if (parser_expect(p, TOKEN_LEFT_PAREN)) {
        do {
            if (at_word(p)) parse_attribute(p, attributes, sema_attribute_named(p->token.ident));
        } while (accept(p, TOKEN_COMMA));
        close_bracket(p, TOKEN_RIGHT_PAREN, inner);
    }
    close_bracket(p, TOKEN_RIGHT_PAREN, outer);
}

// `scope` is NULL for the attributes of C23 itself.
static AttributeKind bracketed_kind(const Ident *scope, const Ident *name) {
    AttributeKind kind = sema_attribute_named(name);
    if (scope) return ident_is(scope, "gnu") || ident_is(scope, "clang") ? kind : ATTRIBUTE_COUNT;
    if (ident_is(name, "maybe_unused")) return ATTRIBUTE_UNUSED;
    if (ident_is(name, "nodiscard")) return ATTRIBUTE_IGNORED_WARN_UNUSED_RESULT;
    bool is_standard = kind == ATTRIBUTE_NORETURN || kind == ATTRIBUTE_IGNORED_DEPRECATED ||
                       kind == ATTRIBUTE_IGNORED_FALLTHROUGH;
    return is_standard ? kind : ATTRIBUTE_COUNT;
}

// [ [ [[scope ::] attribute] { , [[scope ::] attribute] } ] ]
static void parse_bracketed_attributes(Parser *p, Attributes *attributes) {
    Loc outer = advance(p);
    Loc inner = advance(p);
    do {
        const Ident *scope = NULL;
        if (at_word(p) && parser_peek(p, 1)->kind == TOKEN_COLON &&
            parser_peek(p, 2)->kind == TOKEN_COLON) {
            scope = p->token.ident;
            for (int i = 0; i < 3; i++) advance(p);
        }
        if (at_word(p)) parse_attribute(p, attributes, bracketed_kind(scope, p->token.ident));
    } while (accept(p, TOKEN_COMMA));
    close_bracket(p, TOKEN_RIGHT_BRACKET, inner);
    close_bracket(p, TOKEN_RIGHT_BRACKET, outer);
}

void parse_attributes(Parser *p, Attributes **attributes) {
    if (!at_attributes(p)) return;
    *attributes = copy_of(p, *attributes);
    enter_nesting(p);
    do {
        if (at(p, TOKEN_ATTRIBUTE))
            parse_gnu_attributes(p, *attributes);
        else
            parse_bracketed_attributes(p, *attributes);
    } while (at_attributes(p));
    leave_nesting(p);
}

// Moves the space that an attribute names, if any, to the qualifiers of the type that it is on.
void parser_take_attribute_space(Parser *p, Attributes *attributes, Qualifiers *qualifiers) {
    if (!attributes || !attributes->space) return;
    qualifiers->loc = attributes->loc;
    sema_add_space(p->sema, qualifiers, attributes->space, attributes->loc);
    attributes->space = SPACE_NONE;
}

// _Alignas ( type-name | constant-expression )
void parse_alignas(Parser *p, Attributes **attributes) {
    Loc loc = advance(p), opener = p->token.loc;
    if (!parser_expect(p, TOKEN_LEFT_PAREN)) return;
    enter_nesting(p);
    Expr *alignment = parser_starts_specifiers(p, 0)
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
    if (!parser_expect(p, TOKEN_LEFT_PAREN)) return;
    Buffer name = {0};
    if (parse_strings(p, &name) && (!name.count || memchr(name.items, '\0', name.count)))
        error_at(p->cx, p->previous, "a link name cannot be empty or hold a null character");
    *attributes = copy_of(p, *attributes);
    (*attributes)->link_name = buffer_finish(p->cx, &name);
    close_bracket(p, TOKEN_RIGHT_PAREN, opener);
}
