// Expressions, from postfix operators up to the comma (C99 6.5).
#include "parse/parser.h"

typedef struct {
    uint8_t power; // how tightly it binds; 0 if the token is no binary operator
    uint8_t op;
} BinaryOperator;

// clang-format off
static const BinaryOperator binary_operators[TOKEN_KIND_COUNT] = {
    [TOKEN_STAR] = {10, OP_MULTIPLY}, [TOKEN_SLASH] = {10, OP_DIVIDE}, [TOKEN_PERCENT] = {10, OP_REMAINDER},
    [TOKEN_PLUS] = {9, OP_ADD}, [TOKEN_MINUS] = {9, OP_SUBTRACT},
    [TOKEN_SHIFT_LEFT] = {8, OP_SHIFT_LEFT}, [TOKEN_SHIFT_RIGHT] = {8, OP_SHIFT_RIGHT},
    [TOKEN_LESS] = {7, OP_LESS}, [TOKEN_LESS_EQUAL] = {7, OP_LESS_EQUAL},
    [TOKEN_GREATER] = {7, OP_GREATER}, [TOKEN_GREATER_EQUAL] = {7, OP_GREATER_EQUAL},
    [TOKEN_EQUAL] = {6, OP_EQUAL}, [TOKEN_NOT_EQUAL] = {6, OP_NOT_EQUAL},
    [TOKEN_AMPERSAND] = {5, OP_AND},
    [TOKEN_CARET] = {4, OP_XOR},
    [TOKEN_BAR] = {3, OP_OR},
    [TOKEN_AND_AND] = {2, OP_LOGICAL_AND},
    [TOKEN_OR_OR] = {1, OP_LOGICAL_OR},
};
// clang-format on

_Static_assert(TOKEN_BAR_ASSIGN - TOKEN_STAR_ASSIGN == OP_OR - OP_MULTIPLY,
               "compound assignments are in the order of their operators");

static Expr *parse_unary(Parser *p);

bool parse_arguments(Parser *p, Loc opener) {
    LIST_RESERVE(p->cx, &p->expressions, 1);
    if (accept(p, TOKEN_RIGHT_PAREN)) return true;
    do LIST_PUSH(p->cx, &p->expressions, parse_assignment(p));
    while (accept(p, TOKEN_COMMA));
    return close_bracket(p, TOKEN_RIGHT_PAREN, opener);
}

static Expr *parse_call(Parser *p, Expr *callee) {
    size_t start = p->expressions.count;
    bool is_sound = parse_arguments(p, advance(p));
    size_t count = p->expressions.count - start;
    p->expressions.count = start;
    if (!is_sound) return sema_error_expr(p->sema, callee->loc);
    Expr *call = sema_call(p->sema, callee, p->expressions.items + start, count, p->previous);
    if (UNLIKELY(p->mentions)) mention_call(p->mentions, callee, call);
    return call;
}

static Expr *parse_subscript(Parser *p, Expr *base) {
    Loc opener = advance(p);
    Expr *index = parse_expression(p);
    if (!close_bracket(p, TOKEN_RIGHT_BRACKET, opener)) return sema_error_expr(p->sema, opener);
    return sema_index(p->sema, base, index, opener, p->previous);
}

Expr *parse_member_name(Parser *p, Expr *base, bool is_arrow, Loc operator_loc) {
    MENTION(p->mentions, SELECTOR, ROLE_USE, operator_loc, base->type, NULL);
    if (!at(p, TOKEN_IDENTIFIER)) {
        parser_expected(p, "a member's name");
        return sema_error_expr(p->sema, operator_loc);
    }
    Ident *name = p->token.ident;
    Expr *e = sema_member_access(p->sema, base, is_arrow, name, operator_loc, advance(p));
    if (UNLIKELY(p->mentions)) mention_selection(p->mentions, e, name, p->previous);
    return e;
}

// postfix: { [ expression ] | ( arguments ) | . name | -> name | ++ | -- }
// Each makes the tree deeper, so each counts as nesting.
Expr *parse_postfix(Parser *p, Expr *e) {
    for (unsigned depth = p->depth;;) {
        TokenKind kind = p->token.kind;
        if (kind == TOKEN_LEFT_BRACKET) {
            enter_nesting(p);
            e = parse_subscript(p, e);
        } else if (kind == TOKEN_LEFT_PAREN) {
            enter_nesting(p);
            e = parse_call(p, e);
        } else if (kind == TOKEN_DOT || kind == TOKEN_ARROW) {
            enter_nesting(p);
            e = parse_member_name(p, e, kind == TOKEN_ARROW, advance(p));
        } else if (kind == TOKEN_PLUS_PLUS || kind == TOKEN_MINUS_MINUS) {
            e = sema_increment(p->sema, e, kind == TOKEN_PLUS_PLUS ? OP_ADD : OP_SUBTRACT, true,
                               advance(p));
        } else {
            p->depth = depth;
            return e;
        }
    }
}

// ( assignment-expression { , assignment-expression } ), after a vector type in parentheses
static Expr *parse_vector_literal(Parser *p, const Type *type, Loc first) {
    size_t start = p->expressions.count;
    bool is_sound = parse_arguments(p, advance(p));
    size_t count = p->expressions.count - start;
    Expr **parts = p->expressions.items + start;
    p->expressions.count = start;
    if (!is_sound) return sema_error_expr(p->sema, first);
    if (count != 1) return sema_vector_literal(p->sema, type, parts, count, first, p->previous);
    parts[0]->last = p->previous;
    return sema_replicated_literal(p->sema, type, parts[0], first);
}

// What follows ( type-name ): a compound literal, a vector literal or the operand of a cast.
static Expr *parse_after_type(Parser *p, const Type *type, Loc opener) {
    if (at(p, TOKEN_LEFT_BRACE))
        return parse_postfix(
            p, sema_compound_literal(p->sema, type, parse_initializer(p, type, NULL), opener));
    if (type->kind == TYPE_VECTOR && at(p, TOKEN_LEFT_PAREN) && !parser_starts_specifiers(p, 1) &&
        parser_peek(p, 1)->kind != TOKEN_LEFT_BRACE)
        return parse_postfix(p, parse_vector_literal(p, type, opener));
    return sema_cast(p->sema, type, parse_unary(p), opener);
}

static const Type *parse_type_in_parentheses(Parser *p, Loc opener) {
    const Type *type = parse_type_name(p);
    return close_bracket(p, TOKEN_RIGHT_PAREN, opener) ? type : type_basic(p->types, TYPE_ERROR);
}

static Expr *parse_after_parenthesis(Parser *p, Loc opener) {
    if (parser_starts_specifiers(p, 0))
        return parse_after_type(p, parse_type_in_parentheses(p, opener), opener);
    Expr *e = at(p, TOKEN_LEFT_BRACE) ? parse_statement_expression(p, opener) : parse_expression(p);
    if (!close_bracket(p, TOKEN_RIGHT_PAREN, opener)) return sema_error_expr(p->sema, opener);
    e->flags |= EXPR_IS_PARENTHESIZED;
    e->first = opener;
    e->last = p->previous;
    return parse_postfix(p, e);
}

// ( sizeof | _Alignof | vec_step ) ( unary-expression | ( type-name ) )
static NOINLINE Expr *parse_trait(Parser *p, Trait trait, Loc loc) {
    const Type *type = NULL;
    Expr *operand = NULL;
    sema_begin_unevaluated(p->sema);
    if (at(p, TOKEN_LEFT_PAREN) && parser_starts_specifiers(p, 1)) {
        Loc opener = advance(p);
        type = parse_type_in_parentheses(p, opener);
        if (at(p, TOKEN_LEFT_BRACE) || (type->kind == TYPE_VECTOR && at(p, TOKEN_LEFT_PAREN)))
            operand = parse_after_type(p, type, opener);
    } else {
        operand = parse_unary(p);
    }
    sema_end_unevaluated(p->sema);
    return sema_trait(p->sema, trait, operand ? operand->type : type, operand, loc, p->previous);
}

static Expr *parse_prefixed(Parser *p, TokenKind kind, Loc loc) {
    Sema *s = p->sema;
    switch (kind) {
    case TOKEN_LEFT_PAREN: return parse_after_parenthesis(p, loc);
    case TOKEN_AMPERSAND: return sema_address(s, parse_unary(p), loc);
    case TOKEN_STAR: return sema_dereference(s, parse_unary(p), loc);
    case TOKEN_PLUS_PLUS: return sema_increment(s, parse_unary(p), OP_ADD, false, loc);
    case TOKEN_MINUS_MINUS: return sema_increment(s, parse_unary(p), OP_SUBTRACT, false, loc);
    case TOKEN_SIZEOF: return parse_trait(p, TRAIT_SIZE, loc);
    case TOKEN_ALIGNOF: return parse_trait(p, TRAIT_ALIGNMENT, loc);
    case TOKEN_VEC_STEP: return parse_trait(p, TRAIT_VEC_STEP, loc);
    case TOKEN_EXTENSION: return parse_unary(p);
    default: return sema_unary(s, kind, parse_unary(p), loc);
    }
}

// unary-expression: primary postfix | prefix-operator unary-expression | cast
static Expr *parse_unary(Parser *p) {
    static const bool is_prefix[TOKEN_KIND_COUNT] = {
        [TOKEN_LEFT_PAREN] = true, [TOKEN_AMPERSAND] = true, [TOKEN_STAR] = true,
        [TOKEN_PLUS] = true,       [TOKEN_MINUS] = true,     [TOKEN_TILDE] = true,
        [TOKEN_NOT] = true,        [TOKEN_PLUS_PLUS] = true, [TOKEN_MINUS_MINUS] = true,
        [TOKEN_SIZEOF] = true,     [TOKEN_ALIGNOF] = true,   [TOKEN_VEC_STEP] = true,
        [TOKEN_EXTENSION] = true,
    };
    TokenKind kind = p->token.kind;
    if (!is_prefix[kind]) {
        Expr *primary = parse_primary(p);
        if (LIKELY(primary)) return parse_postfix(p, primary);
        kind = p->token.kind; // a macro has given way to its expansion, which is in parentheses
    }
    enter_nesting(p);
    Expr *e = parse_prefixed(p, kind, advance(p));
    leave_nesting(p);
    return e;
}

// Takes the operators that bind tighter than `floor`. A chain is a loop, however long it is.
static Expr *parse_binary(Parser *p, Expr *left, unsigned floor) {
    for (BinaryOperator binary; (binary = binary_operators[p->token.kind]).power > floor;) {
        Loc loc = advance(p);
        Expr *right = parse_unary(p);
        if (binary_operators[p->token.kind].power > binary.power) {
            enter_nesting(p);
            right = parse_binary(p, right, binary.power);
            leave_nesting(p);
        }
        left = sema_binary(p->sema, binary.op, left, right, loc);
    }
    return left;
}

// { condition ? [ expression ] : } operand. The chain is read first and then built from its end.
static NOINLINE Expr *parse_conditional_chain(Parser *p, Expr *e) {
    size_t start = p->expressions.count;
    enter_nesting(p);
    unsigned depth = p->depth;
    while (at(p, TOKEN_QUESTION)) {
        LIST_PUSH(p->cx, &p->locs, advance(p));
        LIST_PUSH(p->cx, &p->expressions, e);
        if (at(p, TOKEN_COLON)) enter_nesting(p); // becomes a statement expression
        LIST_PUSH(p->cx, &p->expressions, at(p, TOKEN_COLON) ? NULL : parse_expression(p));
        parser_expect(p, TOKEN_COLON);
        e = parse_binary(p, parse_unary(p), 0);
    }
    p->depth = depth - 1;
    while (p->expressions.count > start) {
        Expr *then = LIST_POP(&p->expressions);
        Expr *condition = LIST_POP(&p->expressions);
        e = sema_conditional(p->sema, condition, then, e, LIST_POP(&p->locs));
    }
    return e;
}

Expr *parse_conditional(Parser *p) {
    Expr *e = parse_unary(p);
    if (binary_operators[p->token.kind].power) e = parse_binary(p, e, 0);
    return at(p, TOKEN_QUESTION) ? parse_conditional_chain(p, e) : e;
}

Expr *parse_assignment(Parser *p) {
    Expr *left = parse_conditional(p);
    TokenKind kind = p->token.kind;
    if (!token_is_assignment(kind)) return left;
    Loc loc = advance(p);
    enter_nesting(p);
    Expr *right = parse_assignment(p);
    leave_nesting(p);
    if (kind == TOKEN_ASSIGN) return sema_assign(p->sema, left, right, loc);
    return sema_compound_assign(p->sema, OP_MULTIPLY + (kind - TOKEN_STAR_ASSIGN), left, right,
                                loc);
}

Expr *parse_expression(Parser *p) {
    Expr *e = parse_assignment(p);
    while (at(p, TOKEN_COMMA)) {
        Loc loc = advance(p);
        e = sema_binary(p->sema, OP_COMMA, e, parse_assignment(p), loc);
    }
    return e;
}
